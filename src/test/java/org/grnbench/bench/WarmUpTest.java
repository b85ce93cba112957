package org.grnbench.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Supplier;
import org.grnbench.job.Job;
import org.junit.jupiter.api.Test;

/** The compilers' activity is scripted, and so is the end of the time allowed. */
class WarmUpTest {
  private static final long SECOND = 1_000_000_000;

  private final Job job = Job.onThreads(1);
  private final AtomicInteger readings = new AtomicInteger();

  @Test
  void waitsForTheCompilersToRest() {
    assertThat(WarmUp.settle(() -> {}, job, 0, 3600, compilingFor(3, 1000))).isTrue();
    assertThat(readings).hasValueGreaterThan(4);
  }

  @Test
  void saysWhenTheyNeverDid() {
    assertThat(WarmUp.settle(() -> {}, job, 0, 3600, compilingFor(1000, 9))).isFalse();
  }

  @Test
  void aSlowCallIsCutShortAndNotHeldAgainstIt() {
    Runnable endless =
        () -> {
          while (true) {
            job.check();
          }
        };
    assertThat(WarmUp.settle(endless, job, 0, 0.05, compilingFor(1000, 1000))).isTrue();
  }

  private Supplier<Usage> compilingFor(int busyWindows, int allowedWindows) {
    return () -> {
      int window = readings.getAndIncrement();
      if (window == allowedWindows) {
        job.cancel();
      }
      return new Usage(window * SECOND, window * SECOND, Math.min(window, busyWindows) * SECOND, 0);
    };
  }
}
