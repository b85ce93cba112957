package org.grnbench.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.grnbench.job.Job;

/** Times what JMH cannot: a whole process, each run of which counts as a fork with one call. */
public final class WallClock {
  private WallClock() {}

  /**
   * Repeats a run, which returns its own seconds, for the plan's forks and then until its budget is
   * spent. Each run gets a job with the plan's limit, and whatever it throws is thrown on.
   */
  public static Timing time(ToDoubleFunction<Job> run, Plan plan, Job job) {
    List<Double> seconds = new ArrayList<>();
    long end = System.nanoTime() + plan.budget().toNanos();
    do {
      seconds.add(run.applyAsDouble(job.withTimeLimit(plan.limit())));
    } while (seconds.size() < plan.forksFor(seconds.get(0), seconds.get(0))
        || System.nanoTime() - end < 0);
    return Summary.ofRuns(seconds);
  }
}
