package org.grnbench.study.slurm;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.grnbench.model.BadInputException;

/**
 * Slurm's commands, run without a shell.
 *
 * @param folder holds the scripts and the jobs' logs
 * @param jobName shared by all the jobs of one result folder
 */
record Slurm(Path folder, String jobName) {
  /** What {@code sbatch --parsable} prints, among any warnings: a job id and perhaps a cluster. */
  private static final Pattern JOB = Pattern.compile("(?m)^(\\d+)(;.*)?$");

  private static final Pattern TASK = Pattern.compile("(?m)^\\d+$");

  /** Submits a script, and returns the job's id. Of two like options, sbatch takes the later. */
  String submit(String script, List<String> options) throws IOException {
    List<String> command = new ArrayList<>(List.of("sbatch"));
    command.addAll(options);
    command.addAll(List.of("--parsable", "--job-name=" + jobName, script));
    String output = run(command);
    Matcher job = JOB.matcher(output);
    if (!job.find()) {
      throw new IOException("sbatch gave no job id: " + output.strip());
    }
    return job.group(1);
  }

  /** Returns the option for a log. Slurm expands "%" in its folder too, even the working one. */
  String logTo(String pattern) {
    return "--output=" + folder.toString().replace("%", "%%") + "/" + pattern;
  }

  /** Returns the array indices of the tasks that have yet to end. */
  Set<Integer> queuedTasks() throws IOException {
    String output =
        run(
            List.of(
                "squeue",
                "--me",
                "--noheader",
                "--array",
                "--name=" + jobName,
                "--states=PENDING,CONFIGURING,RUNNING,SUSPENDED",
                "--format=%K"));
    return TASK.matcher(output)
        .results()
        .map(MatchResult::group)
        .map(Integer::valueOf)
        .collect(Collectors.toSet());
  }

  private String run(List<String> command) throws IOException {
    Process process;
    try {
      process =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
    } catch (IOException e) {
      throw new BadInputException(
          "--slurm cannot run " + command.get(0) + "; without Slurm, use --shard and merge", e);
    }
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    if (process.onExit().join().exitValue() != 0) {
      throw new IOException(
          command.get(0) + " failed: " + String.join("; ", output.lines().toList()));
    }
    return output;
  }
}
