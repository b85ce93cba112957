package org.grnbench.study.outside;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Method;
import org.grnbench.infer.Problem;
import org.grnbench.job.Job;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;

/**
 * A program that reads a table of expression values and writes a network. It is run once for each
 * setting, without a shell.
 */
public final class OutsideMethod implements Method {
  private final String name;
  private final boolean directed;
  private final CommandTemplate command;
  private final List<Parameter<?>> parameters = new ArrayList<>();
  private final Path folder;

  /**
   * Refuses a command whose placeholders do not match the parameters.
   *
   * @param defaults the parameters, whose values are passed on as they were typed
   * @param folder where the program runs
   */
  public OutsideMethod(
      String name,
      boolean directed,
      List<String> words,
      Map<String, String> defaults,
      Path folder) {
    this.name = name;
    this.directed = directed;
    this.command = new CommandTemplate(List.copyOf(words));
    this.folder = folder.toAbsolutePath();
    command.check(defaults.keySet());
    defaults.forEach(
        (key, value) -> parameters.add(new Parameter<>(key, value, "any text", "", Optional::of)));
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public String summary() {
    return String.join(" ", command.words());
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.copyOf(parameters);
  }

  @Override
  public boolean directed() {
    return directed;
  }

  @Override
  public void sweep(Problem problem, List<Settings> sweep, Job job, Receiver receiver) {
    try (Workspace workspace = new Workspace(command, folder, problem)) {
      for (int index = 0; index < sweep.size(); index++) {
        workspace.run(sweep.get(index), job);
        if (!receiver.accept(index, Estimate.of(workspace.network(directed)))) {
          return;
        }
      }
    }
  }

  /**
   * Returns the seconds from the program's start to its exit, summed over the settings. Writing its
   * input and checking its output are not counted.
   */
  public double seconds(Problem problem, List<Settings> sweep, Job job) {
    double seconds = 0;
    try (Workspace workspace = new Workspace(command, folder, problem)) {
      for (Settings settings : sweep) {
        seconds += workspace.run(settings, job);
        workspace.network(directed);
      }
    }
    return seconds;
  }
}
