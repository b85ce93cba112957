package org.grnbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.grnbench.bench.Hotspot.Resource;
import org.grnbench.bench.Timing.Status;
import org.grnbench.job.Job;
import org.grnbench.job.JobStoppedException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Runs real forks. The kernel reaches them only as a plug-in, so that route is tested too. */
class HarnessTest {
  private static final Plan BRIEF = Plan.of(0.2, 60);

  @TempDir Path folder;
  private final ClassLoader original = Thread.currentThread().getContextClassLoader();
  private final Job job = Job.onThreads(1);

  @BeforeEach
  void plugIn() throws IOException {
    Path services = Files.createDirectories(folder.resolve("META-INF/services"));
    Files.writeString(services.resolve(Kernel.class.getName()), FaultyKernel.class.getName());
    Thread.currentThread()
        .setContextClassLoader(new URLClassLoader(new URL[] {folder.toUri().toURL()}, original));
  }

  @AfterEach
  void noForkIsLeft() throws Exception {
    Thread.currentThread().setContextClassLoader(original);
    for (String pid : pids()) {
      for (ProcessHandle fork : ProcessHandle.of(Long.parseLong(pid)).stream().toList()) {
        fork.onExit().get(30, TimeUnit.SECONDS);
      }
    }
  }

  @Test
  void timesEachForkInAJvmOfItsOwn() throws IOException {
    Timing timing = time("sound", BRIEF.withForks(2));

    assertThat(timing.status()).as(timing.reason()).isEqualTo(Status.DONE);
    assertThat(pids()).hasSize(2).doesNotHaveDuplicates();
    assertThat(timing.calls()).isGreaterThan(2);
    double a = timing.forkSeconds().get(0);
    double b = timing.forkSeconds().get(1);
    assertThat(timing.medianSeconds()).isCloseTo((a + b) / 2, withinPercentage(1e-6));
    // Student's t with one degree of freedom is 12.706, from a printed table.
    assertThat(timing.errorSeconds())
        .isCloseTo(12.706 * Math.abs(a - b) / 2, withinPercentage(0.01));
    assertThat(timing.p99Seconds()).isGreaterThanOrEqualTo(Math.min(a, b));
    assertThat(timing.allocatedBytes()).isCloseTo(8.0 * FaultyKernel.DOUBLES, withinPercentage(20));
    assertThat(timing.trace()).extracting(Kernel.TracePoint::error).containsExactly(0.5, 0.25);
    JsonNode jmh = new ObjectMapper().readTree(timing.jmhJson()).get(0);
    assertThat(jmh.get("forks").asInt()).isEqualTo(2);
    assertThat(jmh.at("/params/workload").asText()).startsWith("faulty sound");
    assertThat(jmh.at("/primaryMetric/rawDataHistogram")).hasSize(2);
    assertThat(jmh.get("jvmArgs")).map(JsonNode::asText).containsAll(Machine.forkFlags());
  }

  @ParameterizedTest
  @CsvSource({
    "wrong, WRONG_ANSWER, 2 + 2 gave 5",
    "endless, TIMED_OUT, a call passed the limit of 0.2 s",
    "greedy, OUT_OF_MEMORY, out of memory",
    "refusing, REFUSED, too few samples",
    "throwing, FAILED, ArithmeticException: no pivot",
    "crashing, FAILED, ended with status 7"
  })
  void aFaultEndsTheTimingWithItsReason(String variant, Status status, String reason) {
    Timing timing = time(variant, Plan.of(0.2, variant.equals("endless") ? 0.2 : 60).withForks(3));

    assertThat(timing.status()).isEqualTo(status);
    assertThat(timing.reason()).contains(reason);
    assertThat(timing.medianSeconds()).isNaN();
    assertThat(pids()).hasSize(1);
  }

  @Test
  void cancellingEndsTheFork() {
    CompletableFuture<Void> canceller =
        CompletableFuture.runAsync(
            () -> {
              while (pids().isEmpty()) {
                LockSupport.parkNanos(10_000_000);
              }
              job.cancel();
            });
    assertThatThrownBy(() -> time("endless", BRIEF)).isInstanceOf(JobStoppedException.class);
    canceller.join();
  }

  @Test
  void profilesFindTheCodeThatDoesTheWork() {
    Path recording = folder.resolve("kept.jfr");
    Timing timing = time("sound", BRIEF.withProfilers(Set.of(Profiler.values()), recording));

    assertThat(timing.forkSeconds()).hasSize(1);
    assertThat(top(timing, Profiler.STACK, Resource.TIME)).isEqualTo("FaultyKernel.roots");
    assertThat(top(timing, Profiler.JFR, Resource.ALLOCATION)).isEqualTo("FaultyKernel.roots");
    assertThat(top(timing, Profiler.JFR, Resource.TIME)).isEqualTo("FaultyKernel.roots");
    assertThat(top(timing, Profiler.GC, Resource.TIME)).isEqualTo("garbage collection");
    assertThat(timing.jmhJson()).contains("gc.alloc.rate.norm");
    assertThat(recording).isNotEmptyFile();
  }

  @ParameterizedTest
  @CsvSource({"0.001, 2, 5", "0.3, 2.5, 4", "5, 9, 3", "6, 10, 2", "30, 34, 2", "31, 35, 1"})
  void slowCallsGetFewerForks(double callSeconds, double forkSeconds, int forks) {
    Plan plan = Plan.of(10, 60);
    assertThat(plan.forksFor(callSeconds, forkSeconds)).isEqualTo(forks);
    assertThat(plan.withForks(7).forksFor(callSeconds, forkSeconds)).isEqualTo(7);
  }

  private Timing time(String variant, Plan plan) {
    Kernel kernel = Kernels.named("faulty");
    Map<String, String> given = Map.of("pids", folder.resolve("pids").toString());
    return Harness.time(Workload.kernel(kernel, variant, kernel.settings(given), 1), plan, job);
  }

  private static String top(Timing timing, Profiler profiler, Resource resource) {
    return timing.profile().stream()
        .filter(line -> line.profiler() == profiler && line.resource() == resource)
        .findFirst()
        .orElseThrow()
        .place();
  }

  private List<String> pids() {
    try {
      return Files.readAllLines(folder.resolve("pids"));
    } catch (IOException e) {
      return List.of();
    }
  }
}
