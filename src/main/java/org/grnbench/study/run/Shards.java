package org.grnbench.study.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.grnbench.model.BadInputException;
import org.grnbench.study.suite.Batch;
import org.grnbench.study.suite.Suite;

/**
 * A suite split into parts of about equal cost, the same on any machine. Timing cells get the last
 * shards to themselves, so that only those need a quiet machine. Shards count from 1.
 */
public final class Shards {
  public static final int MOST = 10_000;

  private final List<List<Batch>> shards = new ArrayList<>();

  private record Priced(Batch batch, double cost) {}

  private record Load(int shard, double cost) {}

  private Shards() {}

  public static Shards of(Suite suite, int count) {
    if (count < 1 || count > MOST) {
      throw new BadInputException(
          "the number of shards must be from 1 to " + MOST + ", not " + count);
    }
    List<Priced> all = suite.batches().stream().map(b -> new Priced(b, Costs.seconds(b))).toList();
    List<Priced> timed = all.stream().filter(each -> each.batch.timed()).toList();
    List<Priced> others = all.stream().filter(each -> !each.batch.timed()).toList();
    Shards split = new Shards();
    if (count == 1 || timed.isEmpty() || others.isEmpty()) {
      split.deal(all, count);
    } else {
      long share = Math.round(count * cost(timed) / cost(all));
      int forTiming = (int) Math.max(1, Math.min(share, Math.min(count - 1, timed.size())));
      split.deal(others, count - forTiming);
      split.deal(timed, forTiming);
    }
    return split;
  }

  /** Returns a shard's batches in the order of the suite. A small suite may leave it none. */
  public List<Batch> batches(int shard) {
    return shards.get(shard - 1).stream()
        .sorted(Comparator.comparingInt(batch -> batch.first().index()))
        .toList();
  }

  /** Says whether a shard holds timing cells. */
  public boolean timed(int shard) {
    return shards.get(shard - 1).stream().anyMatch(Batch::timed);
  }

  /** Adds shards, and gives the costliest batch left to the lightest of them until none is left. */
  private void deal(List<Priced> batches, int count) {
    PriorityQueue<Load> loads =
        new PriorityQueue<>(Comparator.comparingDouble(Load::cost).thenComparingInt(Load::shard));
    for (int i = 0; i < count; i++) {
      loads.add(new Load(shards.size(), 0));
      shards.add(new ArrayList<>());
    }
    for (Priced next : batches.stream().sorted(Comparator.comparingDouble(p -> -p.cost)).toList()) {
      Load lightest = loads.remove();
      shards.get(lightest.shard).add(next.batch);
      loads.add(new Load(lightest.shard, lightest.cost + next.cost));
    }
  }

  private static double cost(List<Priced> batches) {
    return batches.stream().map(Priced::cost).reduce(0.0, Double::sum);
  }
}
