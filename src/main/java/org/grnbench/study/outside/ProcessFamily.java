package org.grnbench.study.outside;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Stream;
import org.grnbench.job.Job;

/**
 * A running program and all that it starts, which end when this is closed or the JVM exits.
 *
 * <p>A child whose parent has gone is no longer a descendant. So on Linux the program gets a
 * session of its own, which such a child keeps.
 */
final class ProcessFamily implements AutoCloseable {
  private static final Path SETSID = Path.of("/usr/bin/setsid");
  private static final boolean SESSIONS = Files.isExecutable(SETSID);
  private static final int POLL_MILLISECONDS = 20;
  private static final int MOST_ROUNDS = 100;
  private static final Set<ProcessFamily> RUNNING = ConcurrentHashMap.newKeySet();

  static {
    Runtime.getRuntime().addShutdownHook(new Thread(() -> RUNNING.forEach(ProcessFamily::abort)));
  }

  private final Process process;
  private volatile boolean aborted;

  /** Starts the program, with nothing on its standard input. */
  ProcessFamily(ProcessBuilder builder) throws IOException {
    if (SESSIONS) {
      builder.command().addAll(0, List.of(SETSID.toString(), "--"));
    }
    process = builder.start();
    RUNNING.add(this);
    process.getOutputStream().close();
  }

  /** Returns the program's exit status, unless the job stops first. */
  int await(Job job) {
    try {
      while (!process.waitFor(POLL_MILLISECONDS, TimeUnit.MILLISECONDS)) {
        job.check();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      aborted = true;
    }
    if (aborted) {
      job.cancel();
    }
    job.check();
    return process.exitValue();
  }

  /** Kills until none is left, as one may start another meanwhile. */
  @Override
  public void close() {
    List<ProcessHandle> left = members();
    for (int round = 0; round < MOST_ROUNDS && !left.isEmpty(); round++) {
      left.forEach(ProcessHandle::destroyForcibly);
      LockSupport.parkNanos(TimeUnit.MILLISECONDS.toNanos(POLL_MILLISECONDS));
      left = members();
    }
    RUNNING.remove(this);
  }

  /** Ends the program so that this is not taken for its failure. */
  private void abort() {
    aborted = true;
    close();
  }

  private List<ProcessHandle> members() {
    Stream<ProcessHandle> tree =
        process.isAlive()
            ? Stream.concat(Stream.of(process.toHandle()), process.descendants())
            : Stream.empty();
    Stream<ProcessHandle> session =
        SESSIONS ? ProcessHandle.allProcesses().filter(this::runsInSession) : Stream.empty();
    return Stream.concat(tree, session).toList();
  }

  /** The line is "pid (name) state parent group session ...", where state Z is already dead. */
  private boolean runsInSession(ProcessHandle other) {
    try {
      String line = Files.readString(Path.of("/proc/" + other.pid() + "/stat"), ISO_8859_1);
      String[] fields = line.substring(line.lastIndexOf(')') + 2).split(" ", 5);
      return !fields[0].equals("Z") && Long.parseLong(fields[3]) == process.pid();
    } catch (IOException gone) {
      return false;
    }
  }
}
