package org.grnbench.bench;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.NumberFormat;
import java.text.ParsePosition;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import jdk.jfr.consumer.RecordedEvent;
import jdk.jfr.consumer.RecordedFrame;
import jdk.jfr.consumer.RecordedThread;
import jdk.jfr.consumer.RecordingFile;
import org.grnbench.bench.Hotspot.Resource;
import org.grnbench.io.OutputFile;
import org.grnbench.param.Names;
import org.jspecify.annotations.Nullable;
import org.openjdk.jmh.results.BenchmarkResult;
import org.openjdk.jmh.results.Result;
import org.openjdk.jmh.runner.options.ChainedOptionsBuilder;
import org.openjdk.jmh.runner.options.TimeValue;

/** Runs JMH's profilers and sums up their output. A sample in the JDK counts for its caller. */
final class Profiles {
  static final int SECONDS = 2;

  private static final int LINES = 10;
  private static final List<String> NOT_OURS =
      List.of("java.", "javax.", "jdk.", "sun.", "com.sun.", "org.openjdk.jmh.");

  /** A line of the stack profiler: the share of all samples, that of this state's, the method. */
  private static final Pattern STACK_LINE = Pattern.compile("(?m)^ *\\S+% +(\\S+)% (.+)$");

  private Profiles() {}

  static ChainedOptionsBuilder under(
      Profiler profiler, ChainedOptionsBuilder options, Exchange exchange) {
    String settings =
        switch (profiler) {
          case GC -> "";
          case STACK ->
              "period=2;top=1000;excludePackages=true;excludePackageNames="
                  + String.join(",", NOT_OURS);
          case JFR -> "dir=" + exchange.folder();
        };
    if (profiler == Profiler.STACK) {
      // It sees threads only at safepoints, and without these a long loop has none.
      options.jvmArgsAppend("-XX:+UseCountedLoopSafepoints", "-XX:LoopStripMiningIter=1000");
    }
    if (profiler == Profiler.JFR) {
      // Or else jcmd signals the fork through a file in the working folder, which Ctrl-C leaves.
      options.jvmArgsAppend("-XX:+StartAttachListener");
    }
    // Set-up runs inside the first iteration, so one of a single call keeps it out of the profile.
    return options
        .addProfiler(Names.of(profiler), settings)
        .warmupIterations(1)
        .warmupTime(TimeValue.microseconds(1))
        .measurementTime(TimeValue.seconds(SECONDS));
  }

  static List<Hotspot> read(Profiler profiler, Fork fork, Exchange exchange, @Nullable Path keep) {
    BenchmarkResult result = fork.result();
    return switch (profiler) {
      case GC -> collections(result);
      case STACK -> stacks(secondary(result, "stack").extendedInfo());
      case JFR ->
          recording(
              exchange.folder().resolve(result.getParams().id()).resolve("profile.jfr"), keep);
    };
  }

  private static List<Hotspot> collections(BenchmarkResult result) {
    boolean any = result.getSecondaryResults().containsKey("gc.time");
    double seconds = any ? secondary(result, "gc.time").getScore() / 1e3 : 0;
    double all = Math.max(SECONDS, result.getPrimaryResult().getScore() / 1e6);
    return List.of(new Hotspot(Profiler.GC, Resource.TIME, "garbage collection", seconds / all));
  }

  /** Reads the running threads' part of JMH's text, which has the default locale's numbers. */
  static List<Hotspot> stacks(String text) {
    Map<String, Double> shares = new HashMap<>();
    for (String part : text.split("\\[Thread state: ", -1)) {
      Matcher line = STACK_LINE.matcher(part);
      while (part.startsWith("RUNNABLE") && line.find()) {
        if (!line.group(2).startsWith("<")) {
          Number share = NumberFormat.getInstance().parse(line.group(1), new ParsePosition(0));
          shares.merge(shortName(line.group(2)), share.doubleValue(), Double::sum);
        }
      }
    }
    return largest(Profiler.STACK, Resource.TIME, shares);
  }

  private static List<Hotspot> recording(Path file, @Nullable Path keep) {
    Map<String, Double> time = new HashMap<>();
    Map<String, Double> bytes = new HashMap<>();
    List<Long> allocating = new ArrayList<>();
    try {
      for (RecordedEvent event : RecordingFile.readAllEvents(file)) {
        String kind = event.getEventType().getName();
        if (kind.equals("jdk.ExecutionSample") && works(event.getThread("sampledThread"))) {
          time.merge(place(event), 1.0, Double::sum);
        } else if (kind.equals("jdk.ObjectAllocationSample") && works(event.getThread())) {
          // A thread's first sample weighs all that it allocated before the recording began.
          if (allocating.contains(event.getThread().getId())) {
            bytes.merge(place(event), (double) event.getLong("weight"), Double::sum);
          } else {
            allocating.add(event.getThread().getId());
          }
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    if (keep != null) {
      OutputFile.writeBytes(keep, out -> Files.copy(file, out));
    }
    List<Hotspot> profile = new ArrayList<>(largest(Profiler.JFR, Resource.TIME, time));
    profile.addAll(largest(Profiler.JFR, Resource.ALLOCATION, bytes));
    return profile;
  }

  private static boolean works(@Nullable RecordedThread thread) {
    return thread != null && String.valueOf(thread.getJavaName()).contains("-worker");
  }

  private static String place(RecordedEvent event) {
    if (event.getStackTrace() != null) {
      for (RecordedFrame frame : event.getStackTrace().getFrames()) {
        String type = frame.getMethod().getType().getName();
        if (!frame.getMethod().isHidden() && NOT_OURS.stream().noneMatch(type::startsWith)) {
          return shortName(type + "." + frame.getMethod().getName());
        }
      }
    }
    return "the JDK";
  }

  private static String shortName(String method) {
    return method.substring(method.lastIndexOf('.', method.lastIndexOf('.') - 1) + 1);
  }

  private static List<Hotspot> largest(
      Profiler profiler, Resource resource, Map<String, Double> amounts) {
    double total = amounts.values().stream().mapToDouble(Double::doubleValue).sum();
    return amounts.entrySet().stream()
        .filter(entry -> entry.getValue() > total / 200)
        .sorted(Map.Entry.<String, Double>comparingByValue().reversed())
        .limit(LINES)
        .map(entry -> new Hotspot(profiler, resource, entry.getKey(), entry.getValue() / total))
        .toList();
  }

  private static Result<?> secondary(BenchmarkResult result, String name) {
    return Objects.requireNonNull(result.getSecondaryResults().get(name), name);
  }
}
