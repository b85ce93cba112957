package org.grnbench.study.slurm;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import org.grnbench.model.BadInputException;

/**
 * Writes shell scripts that run this very build where the user stands. All text from a user is
 * quoted, and none goes into an {@code #SBATCH} line.
 */
final class JobScript {
  private static final List<String> PASSED_ON =
      List.of("JAVA_HOME", "GRNBENCH_JAVA_OPTS", "GRNBENCH_DATA");

  private final String start;

  JobScript() {
    String launcher = System.getProperty("grnbench.launcher");
    if (launcher == null) {
      throw new BadInputException("--slurm works through the grnbench script, not through java");
    }
    StringBuilder text = new StringBuilder("#!/bin/sh\nset -e\n");
    text.append("cd ").append(quote(Path.of("").toAbsolutePath().toString())).append('\n');
    for (String name : PASSED_ON) {
      String value = System.getenv(name);
      if (value != null) {
        text.append("export ").append(name).append('=').append(quote(value)).append('\n');
      }
    }
    // With the jar named, a later edit to a checkout neither starts a build nor reaches the jobs.
    text.append("export GRNBENCH_JAR=").append(quote(System.getProperty("java.class.path")));
    start = text.append("\nexec ").append(quote(launcher)).toString();
  }

  /** Returns a script that runs grnbench with arguments already written for the shell. */
  String running(String arguments) {
    return start + " " + arguments + "\n";
  }

  static String quote(List<String> words) {
    return words.stream().map(JobScript::quote).collect(Collectors.joining(" "));
  }

  static String quote(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }
}
