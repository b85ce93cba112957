package org.grnbench.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.grnbench.job.Job;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;

/**
 * Times a workload under JMH, in forked JVMs that have this JVM's flags and the plug-ins of the
 * thread's context class loader. No fork outlives the call, or this process, by more than a moment.
 */
public final class Harness {
  private static final Set<Exchange> OPEN = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> OPEN.forEach(Exchange::delete)));
  }

  private Harness() {}

  /**
   * Returns the timing, whose status tells of any failure of the code being timed. The job serves
   * for cancellation and progress only.
   *
   * @throws org.grnbench.job.JobStoppedException if the job is cancelled, or on Ctrl-C
   */
  public static Timing time(Workload workload, Plan plan, Job job) {
    Exchange exchange = open();
    try {
      exchange.put(Workload.class, workload);
      List<Fork> forks = measure(plan, exchange, job);
      List<Fork> profiled = new ArrayList<>();
      List<Hotspot> profile = new ArrayList<>();
      for (Profiler profiler : new TreeSet<>(plan.profilers())) {
        job.step("profiles", profiled.size(), plan.profilers().size());
        ChainedOptionsBuilder options =
            Profiles.under(profiler, Fork.options(plan, exchange), exchange);
        Fork fork = Fork.run(options, plan, false, exchange, job);
        profiled.add(fork);
        profile.addAll(Profiles.read(profiler, fork, exchange, plan.recording()));
      }
      return Summary.of(workload.label(), forks, profiled, profile);
    } catch (Fork.Failed e) {
      return Timing.unfinished(e.status, e.reason);
    } finally {
      exchange.delete();
      OPEN.remove(exchange);
    }
  }

  private static List<Fork> measure(Plan plan, Exchange exchange, Job job) throws Fork.Failed {
    List<Fork> forks = new ArrayList<>();
    long start = System.nanoTime();
    for (int wanted = plan.forks(); forks.size() < wanted; ) {
      job.step("forks", forks.size(), wanted);
      forks.add(Fork.run(Fork.options(plan, exchange), plan, forks.isEmpty(), exchange, job));
      double each = (System.nanoTime() - start) / 1e9 / forks.size();
      wanted = plan.forksFor(forks.get(0).medianSeconds(), each);
    }
    job.step("forks", forks.size(), forks.size());
    return forks;
  }

  private static Exchange open() {
    try {
      Exchange exchange = new Exchange(Files.createTempDirectory("grnbench-fork"));
      OPEN.add(exchange);
      return exchange;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
