package org.grnbench.infer.series;

import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Method;
import org.grnbench.infer.Problem;
import org.grnbench.infer.Sweeps;
import org.grnbench.job.Job;
import org.grnbench.model.ScoredPairs;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;

/** What the time-series methods share: settings that differ little are fitted together. */
abstract class SeriesMethod implements Method {
  static final Parameter<Integer> K =
      Parameter.integer("k", 5, 1, 100, "The number of parents expected of a gene.");
  static final Parameter<Switch> OWN_PAST =
      Parameter.choice(
          "own-past",
          Switch.AUTO,
          "Regress each gene on its own past too, as data with decay need.");

  /** Returns a key that is equal for settings that {@link #fit} can serve together. */
  abstract Object group(Settings settings);

  /** Does the work for one group, and returns the means to read off each member's estimate. */
  abstract Function<Settings, Estimate> fit(Problem problem, List<Settings> group, Job job);

  @Override
  public final boolean directed() {
    return true;
  }

  @Override
  public Set<Problem.Prior> priors() {
    return Set.of(Problem.Prior.REGULATORS, Problem.Prior.SCAFFOLD);
  }

  @Override
  public final void sweep(Problem problem, List<Settings> sweep, Job job, Receiver receiver) {
    for (List<Integer> indices : Sweeps.group(sweep, this::group).values()) {
      Function<Settings, Estimate> estimates =
          fit(problem, indices.stream().map(sweep::get).toList(), job);
      for (int index : indices) {
        if (!receiver.accept(index, estimates.apply(sweep.get(index)))) {
          return;
        }
      }
    }
  }

  /** Returns the values of k in a group, ascending and each once. */
  static int[] sparsities(List<Settings> group) {
    return group.stream().mapToInt(settings -> settings.get(K)).sorted().distinct().toArray();
  }

  /** Makes an estimate that records whether own past was on. */
  static Estimate estimate(ScoredPairs pairs, boolean ownPast, Settings settings) {
    Estimate estimate = Estimate.of(pairs).withFigure(OWN_PAST.name(), ownPast ? 1 : 0);
    return ownPast && settings.get(OWN_PAST) == Switch.AUTO
        ? estimate.withNote(
            "Genes follow their own past closely, so it was included in every fit (own-past).")
        : estimate;
  }
}
