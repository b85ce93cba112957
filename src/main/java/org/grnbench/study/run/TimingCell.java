package org.grnbench.study.run;

import java.util.List;
import org.grnbench.bench.Harness;
import org.grnbench.bench.Plan;
import org.grnbench.bench.Timing;
import org.grnbench.bench.WallClock;
import org.grnbench.bench.Workload;
import org.grnbench.infer.Problem;
import org.grnbench.job.Job;
import org.grnbench.study.outside.OutsideMethod;
import org.grnbench.study.result.Status;
import org.grnbench.study.suite.Cell;

/** Runs one cell of a timing experiment, on one thread of a forked JVM or an outside program. */
final class TimingCell {
  private TimingCell() {}

  static Outcome run(Cell cell, Plan plan, Job job) {
    long start = System.nanoTime();
    Timing timing = time(cell, plan, job);
    Status status =
        switch (timing.status()) {
          case DONE -> Status.DONE;
          case TIMED_OUT -> Status.TIMED_OUT;
          case OUT_OF_MEMORY -> Status.OUT_OF_MEMORY;
          case WRONG_ANSWER, REFUSED, FAILED -> Status.FAILED;
        };
    String reason =
        (timing.status() == Timing.Status.WRONG_ANSWER ? "wrong answer: " : "") + timing.reason();
    double seconds = (System.nanoTime() - start) / 1e9;
    return new Outcome(
        status, reason, seconds, List.of(), status == Status.DONE ? timing : null, List.of());
  }

  private static Timing time(Cell cell, Plan plan, Job job) {
    if (cell instanceof Cell.OfMethod own && own.arm().method() instanceof OutsideMethod program) {
      Problem problem = own.input().problem();
      return WallClock.time(
          run -> program.seconds(problem, own.arm().sweep(), run), plan, job.inner());
    }
    return Harness.time(workload(cell), plan, job);
  }

  private static Workload workload(Cell cell) {
    if (cell instanceof Cell.OfKernel kernel) {
      return Workload.kernel(
          kernel.kernel(), kernel.variant(), kernel.settings(), cell.design().seed());
    }
    Cell.OfMethod method = (Cell.OfMethod) cell;
    return Workload.method(
        method.arm().method(), method.arm().sweep(), method.input().problem(), 1);
  }
}
