package org.grnbench.bench;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.grnbench.job.Job;
import org.grnbench.job.JobStoppedException;

/** Calls the code, in windows, until the compilers are idle and calls have stopped speeding up. */
final class WarmUp {
  static final long WINDOW_NANOS = 100_000_000;

  /** It goes on while a window's best call beats the record by this factor. */
  private static final double IMPROVING = 0.95;

  /** It also goes on while the compilers work for this part of the time. */
  static final double COMPILING = 0.35;

  /** Fewer windows than this mean calls so long that they warm themselves up. */
  private static final int ENOUGH_WINDOWS = 8;

  private WarmUp() {}

  /**
   * Warms up for at least and at most so many seconds. At the end the job is cancelled, and with it
   * the call in hand, so a slow method runs in full only to be timed.
   *
   * @return false if the code was still changing when the time ran out
   */
  static boolean settle(Runnable call, Job job, double least, double most, Supplier<Usage> usage) {
    CompletableFuture.delayedExecutor(Math.round(1e3 * most), TimeUnit.MILLISECONDS, Runnable::run)
        .execute(job::cancel);
    Usage start = usage.get();
    Usage last = start;
    long best = Long.MAX_VALUE;
    int windows = 0;
    boolean settled = false;
    try {
      for (; !settled || last.secondsSince(start) < least; windows++) {
        job.check();
        long fastest = fastestInWindow(call);
        Usage now = usage.get();
        settled = fastest > IMPROVING * best && now.compilingSince(last) < COMPILING;
        best = Math.min(best, fastest);
        last = now;
      }
      return true;
    } catch (JobStoppedException outOfTime) {
      return settled || windows < ENOUGH_WINDOWS;
    }
  }

  private static long fastestInWindow(Runnable call) {
    long start = System.nanoTime();
    long fastest = Long.MAX_VALUE;
    for (long last = start; last - start < WINDOW_NANOS; ) {
      call.run();
      long now = System.nanoTime();
      fastest = Math.min(fastest, now - last);
      last = now;
    }
    return fastest;
  }
}
