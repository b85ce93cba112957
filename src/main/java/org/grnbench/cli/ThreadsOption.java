package org.grnbench.cli;

import org.grnbench.job.Job;
import org.grnbench.job.Progress;
import org.grnbench.model.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --threads} option. */
final class ThreadsOption {
  private static final int MAX = 4096;

  @Option(names = "--threads", paramLabel = "N", description = "Threads (default: all cores).")
  private @Nullable Integer threads;

  boolean isSet() {
    return threads != null;
  }

  int count() {
    if (threads == null) {
      return Runtime.getRuntime().availableProcessors();
    }
    if (threads < 1 || threads > MAX) {
      throw new BadInputException("--threads must be from 1 to " + MAX + ", not " + threads);
    }
    return threads;
  }

  Job job(Progress progress) {
    return Job.onThreads(count()).withProgress(progress);
  }
}
