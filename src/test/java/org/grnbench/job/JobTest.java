package org.grnbench.job;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class JobTest {
  @Test
  void everyStepRunsOnceAndIsReported() {
    int[] visits = new int[1000];
    AtomicLong furthest = new AtomicLong();
    Job job =
        Job.onThreads(3)
            .withProgress((stage, done, total) -> furthest.accumulateAndGet(done, Math::max));

    job.forEach("steps", visits.length, () -> step -> visits[step]++);

    assertThat(visits).containsOnly(1);
    assertThat(furthest).hasValue(1000);
  }

  @Test
  void aFailureOnAnyThreadReachesTheCaller() {
    assertThatThrownBy(
            () ->
                Job.onThreads(3)
                    .forEach(
                        "steps",
                        100,
                        () ->
                            step -> {
                              if (step == 57) {
                                throw new OutOfMemoryError("planted");
                              }
                            }))
        .isInstanceOf(OutOfMemoryError.class);
  }

  @Test
  void cancellingStopsDerivedJobsBeforeTheirNextStep() {
    Job job = Job.onThreads(2);
    AtomicInteger steps = new AtomicInteger();
    assertThatThrownBy(
            () ->
                job.inner()
                    .forEach(
                        "steps",
                        100,
                        () ->
                            step -> {
                              steps.incrementAndGet();
                              job.cancel();
                            }))
        .isInstanceOfSatisfying(JobStoppedException.class, e -> assertThat(e.timedOut()).isFalse());
    assertThat(steps).hasValue(1);
  }

  @Test
  void aLaterLimitDoesNotExtendAnEarlierOne() {
    Job job =
        Job.onThreads(1).withTimeLimit(Duration.ofSeconds(-1)).withTimeLimit(Duration.ofHours(1));
    assertThatThrownBy(job::check)
        .isInstanceOfSatisfying(JobStoppedException.class, e -> assertThat(e.timedOut()).isTrue());
  }
}
