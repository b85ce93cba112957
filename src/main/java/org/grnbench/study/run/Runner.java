package org.grnbench.study.run;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.grnbench.bench.Machine;
import org.grnbench.bench.Plan;
import org.grnbench.job.Job;
import org.grnbench.study.result.ResultFolder;
import org.grnbench.study.result.Status;
import org.grnbench.study.suite.Batch;
import org.grnbench.study.suite.Cell;
import org.grnbench.study.suite.Source.Input;
import org.jspecify.annotations.Nullable;

/**
 * Runs the cells that a folder lacks and stores each as it ends: first those that are scored, in
 * parallel, and then the timing cells one at a time.
 */
public final class Runner {
  private static final double GOLDEN_RATIO = (1 + Math.sqrt(5)) / 2;

  private final ResultFolder folder;
  private final Job job;
  private final boolean retry;
  private final Function<Cell, Plan> plans;
  private final String machine = Machine.current().cpu();

  /**
   * Prepares a run.
   *
   * @param retry whether to run again the cells that ended without a result
   * @param plans says how to measure a timing cell
   */
  public Runner(ResultFolder folder, Job job, boolean retry, Function<Cell, Plan> plans) {
    this.folder = folder;
    this.job = job;
    this.retry = retry;
    this.plans = plans;
  }

  /** Returns how many of these cells are still to be run. */
  public long missing(List<Batch> batches) {
    return batches.stream().mapToLong(batch -> missing(batch).size()).sum();
  }

  public void run(List<Batch> batches) {
    fitAll(batches.stream().filter(batch -> !batch.timed()).toList());
    timeAll(batches.stream().filter(Batch::timed).toList());
  }

  /**
   * A cell that fills the heap can make any thread fail anywhere, even as it stores a result. So
   * whatever ran out of memory beside others gets one more try alone.
   */
  private void fitAll(List<Batch> batches) {
    List<Task> tasks = schedule(batches);
    boolean[] stored = new boolean[tasks.size()];
    if (job.threads() > 1) {
      try {
        job.forEach("cells", tasks.size(), () -> i -> stored[i] = fitBesideOthers(tasks.get(i)));
      } catch (OutOfMemoryError betweenCells) {
        // The cells that were not reached are run below.
      }
    }
    int[] left = IntStream.range(0, tasks.size()).filter(i -> !stored[i]).toArray();
    job.inner()
        .withProgress(job::step)
        .forEach(
            job.threads() > 1 ? "cells, one at a time" : "cells",
            left.length,
            () -> i -> store(tasks.get(left[i]).cell, fit(tasks.get(left[i]))));
  }

  /** Says whether the cell's outcome was stored. */
  private boolean fitBesideOthers(Task task) {
    try {
      Outcome outcome = fit(task);
      if (outcome.status() == Status.OUT_OF_MEMORY) {
        return false;
      }
      store(task.cell, outcome);
      return true;
    } catch (OutOfMemoryError e) {
      return false;
    }
  }

  private Outcome fit(Task task) {
    try {
      return attempt(task.cell, () -> FitCell.run(task.cell, task.data.get(), job.inner()));
    } finally {
      task.data.release();
    }
  }

  /**
   * Orders the cells so that all points gain replicates evenly, which keeps the pace steady and a
   * partial folder useful. As many data sets as threads are taken together, a method at a time, so
   * that few are in memory and threads seldom wait for the same one.
   */
  private List<Task> schedule(List<Batch> batches) {
    List<List<Task>> sets = new ArrayList<>();
    List<Batch> byReplicate =
        batches.stream().sorted(Comparator.comparingInt(b -> b.first().replicate())).toList();
    Comparator<Integer> byDepth = Comparator.comparingDouble(i -> depth(byReplicate.get(i), i));
    for (int position : IntStream.range(0, batches.size()).boxed().sorted(byDepth).toList()) {
      Batch batch = byReplicate.get(position);
      List<Cell> cells = missing(batch);
      if (!cells.isEmpty()) {
        SharedInput data = new SharedInput((Cell.OfMethod) batch.first(), cells.size());
        sets.add(cells.stream().map(cell -> new Task((Cell.OfMethod) cell, data)).toList());
      }
    }
    List<Task> tasks = new ArrayList<>();
    for (int from = 0; from < sets.size(); from += job.threads()) {
      List<List<Task>> group = sets.subList(from, Math.min(sets.size(), from + job.threads()));
      int methods = group.stream().mapToInt(List::size).max().orElseThrow();
      for (int method = 0; method < methods; method++) {
        for (List<Task> set : group) {
          if (method < set.size()) {
            tasks.add(set.get(method));
          }
        }
      }
    }
    return tasks;
  }

  /** Multiples of the golden ratio mix a replicate's cheap and dear points evenly. */
  private static double depth(Batch batch, int position) {
    Cell cell = batch.first();
    double within = (position * GOLDEN_RATIO) % 1;
    return (cell.replicate() - 1 + within) / cell.design().experiment().replicates();
  }

  private void timeAll(List<Batch> batches) {
    long total = missing(batches);
    long done = 0;
    for (Batch series : batches) {
      Cell tooSlow = null;
      for (Cell cell : series.cells()) {
        if (isMissing(cell)) {
          job.step("timing cells", done++, total);
          store(cell, tooSlow == null ? time(cell) : skipped(tooSlow));
        }
        if (folder.status(cell.index()) == Status.TIMED_OUT) {
          tooSlow = cell;
        }
      }
    }
  }

  private Outcome time(Cell cell) {
    return attempt(cell, () -> TimingCell.run(cell, plans.apply(cell), job.silent()));
  }

  private static Outcome skipped(Cell tooSlow) {
    return Outcome.unfinished(
        Status.SKIPPED, "not run, as " + tooSlow.point().data().describe() + " passed the limit");
  }

  private static Outcome attempt(Cell cell, Supplier<Outcome> work) {
    try {
      Outcome refused = Outcome.ifTooLarge(cell);
      return refused == null ? work.get() : refused;
    } catch (RuntimeException | Error e) {
      return Outcome.of(e, cell);
    }
  }

  private void store(Cell cell, Outcome outcome) {
    if (outcome.status() != Status.DONE) {
      job.check(); // What fails while the run is being stopped is not the cell's fault.
    }
    folder.add(outcome.record(cell, machine));
  }

  private List<Cell> missing(Batch batch) {
    return batch.cells().stream().filter(this::isMissing).toList();
  }

  private boolean isMissing(Cell cell) {
    Status status = folder.status(cell.index());
    return status == null || (retry && status != Status.DONE);
  }

  private record Task(Cell.OfMethod cell, SharedInput data) {}

  /** A data set that its first user makes and its last one lets go. */
  private static final class SharedInput {
    private final Cell.OfMethod cell;
    private int users;
    private @Nullable Input input;

    SharedInput(Cell.OfMethod cell, int users) {
      this.cell = cell;
      this.users = users;
    }

    synchronized Input get() {
      if (input == null) {
        input = cell.input();
      }
      return input;
    }

    synchronized void release() {
      if (--users <= 0) {
        input = null;
      }
    }
  }
}
