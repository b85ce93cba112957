package org.grnbench.bench;

import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.grnbench.bench.Exchange.Failure;
import org.grnbench.bench.Exchange.Orders;
import org.grnbench.bench.Exchange.Readings;
import org.grnbench.bench.Timing.Status;
import org.grnbench.job.Job;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.Runner;
import org.openjdk.jmh.runner.format.OutputFormatFactory;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;
import org.openjdk.jmh.runner.options.VerboseMode;

/** One finished run of {@link WorkloadBenchmark} in a JVM of its own. */
record Fork(BenchmarkResult result, Readings readings) {
  private static final Pattern EXIT_CODE =
      Pattern.compile("forked VM failed with exit code (\\d+)");

  /** The exit codes after SIGHUP, SIGINT and SIGTERM. */
  private static final List<Integer> ASKED_TO_STOP = List.of(129, 130, 143);

  private static final int KILLED = 137;

  static {
    // JMH's lock covers the whole machine, so shards on one node would fail; they get a flag.
    System.setProperty("jmh.ignoreLock", "true");
  }

  /** A fork ended without a result. */
  static final class Failed extends Exception {
    private static final long serialVersionUID = 1L;

    final Status status;
    final String reason;

    Failed(Status status, String reason) {
      super(reason);
      this.status = status;
      this.reason = reason;
    }
  }

  /** Returns JMH's options for one fork with this JVM's flags and one measured iteration. */
  static ChainedOptionsBuilder options(Plan plan, Exchange exchange) {
    List<String> flags = new ArrayList<>(Machine.forkFlags());
    flags.add("-D" + Exchange.PROPERTY + "=" + exchange.folder());
    return new OptionsBuilder()
        .include(Pattern.quote(WorkloadBenchmark.class.getName()))
        .jvmArgs(flags.toArray(String[]::new))
        .forks(1)
        .warmupIterations(0)
        .measurementIterations(1)
        .measurementTime(TimeValue.microseconds(Math.round(1e6 * plan.measuredSeconds())))
        // Without this the iteration's clock would run during set-up.
        .syncIterations(true)
        .timeout(TimeValue.days(365))
        .shouldFailOnError(true);
  }

  static Fork run(
      ChainedOptionsBuilder options, Plan plan, boolean first, Exchange exchange, Job job)
      throws Failed {
    job.check();
    exchange.put(
        Orders.class,
        new Orders(
            ProcessHandle.current().pid(),
            plugins(),
            first,
            plan.leastWarmUpSeconds(),
            plan.mostWarmUpSeconds(),
            plan.limitSeconds()));
    ByteArrayOutputStream log = new ByteArrayOutputStream();
    PrintStream out = new PrintStream(log, true, StandardCharsets.UTF_8);
    Runner runner =
        new Runner(
            options.build(), OutputFormatFactory.createFormatInstance(out, VerboseMode.NORMAL));
    try {
      RunResult result = await(new FutureTask<>(runner::runSingle), job);
      return new Fork(result.getAggregatedResult(), exchange.get(Readings.class));
    } catch (ExecutionException e) {
      throw explain(e, log.toString(StandardCharsets.UTF_8), exchange, job);
    }
  }

  double medianSeconds() {
    return result.getPrimaryResult().getStatistics().getPercentile(50) / 1e6;
  }

  private static RunResult await(FutureTask<RunResult> task, Job job) throws ExecutionException {
    Thread thread = new Thread(task, "grnbench-jmh");
    thread.setDaemon(true);
    thread.start();
    while (true) {
      try {
        return task.get(100, TimeUnit.MILLISECONDS);
      } catch (TimeoutException e) {
        job.check();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        job.cancel();
        job.check();
      }
    }
  }

  private static Failed explain(ExecutionException e, String log, Exchange exchange, Job job) {
    if (exchange.has(Failure.class)) {
      Failure failure = exchange.get(Failure.class);
      return new Failed(failure.status(), failure.reason());
    }
    Matcher exit = EXIT_CODE.matcher(log);
    int code = exit.find() ? Integer.parseInt(exit.group(1)) : -1;
    // Ctrl-C reaches the fork too, and is no failure of the code being timed.
    if (ASKED_TO_STOP.contains(code) || !exchange.has(Orders.class)) {
      job.cancel();
    }
    job.check();
    if (code == KILLED) {
      return new Failed(Status.OUT_OF_MEMORY, "the JVM was killed, most likely for its memory");
    }
    return new Failed(
        Status.FAILED,
        code < 0
            ? String.valueOf(e.getMessage()).strip().lines().findFirst().orElse("")
            : "the JVM ended with status " + code);
  }

  /** Returns the jars that the thread's context class loader adds to the class path. */
  private static List<URL> plugins() {
    List<URL> jars = new ArrayList<>();
    ClassLoader loader = Thread.currentThread().getContextClassLoader();
    for (; loader != null; loader = loader.getParent()) {
      if (loader instanceof URLClassLoader added) {
        jars.addAll(0, List.of(added.getURLs()));
      }
    }
    return jars;
  }
}
