package org.grnbench.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.grnbench.model.BadInputException;
import org.grnbench.study.slurm.Submission;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParseResult;
import picocli.CommandLine.Spec;

/** The {@code --slurm} option of {@code run}, and what a site asks of each job. */
final class SlurmOptions {
  @Option(
      names = "--slurm",
      paramLabel = "N",
      description = "Submit to Slurm as N shards and a job that merges them.")
  private @Nullable Integer shards;

  @Option(names = "--partition", paramLabel = "NAME", description = "With --slurm: the partition.")
  private @Nullable String partition;

  @Option(names = "--account", paramLabel = "NAME", description = "With --slurm: the account.")
  private @Nullable String account;

  @Option(names = "--time", paramLabel = "TIME", description = "With --slurm: each job's limit.")
  private @Nullable String time;

  @Option(
      names = {"--mem", "--memory"},
      paramLabel = "SIZE",
      description = "With --slurm: each job's memory, such as 16G.")
  private @Nullable String memory;

  @Option(
      names = "--sbatch",
      paramLabel = "OPTION",
      description = "With --slurm: any other option, as in --sbatch=--qos=long. Repeatable.")
  private List<String> others = new ArrayList<>();

  @Spec private CommandSpec own;

  @Spec(Spec.Target.MIXEE)
  private CommandSpec run;

  /** Returns what to submit, if anything. Each shard gets the other options as they were typed. */
  Optional<Submission.Request> request(String suite) {
    ParseResult typed = run.commandLine().getParseResult();
    List<String> site = site();
    if (shards == null) {
      if (!site.isEmpty()) {
        throw new BadInputException("'" + site.get(0) + "' is for sbatch, so it needs --slurm N");
      }
      return Optional.empty();
    }
    if (typed.hasMatchedOption("--shard")) {
      throw new BadInputException("--slurm makes the shards itself, so leave out --shard");
    }
    if (typed.hasMatchedOption("--threads")) {
      site.add(0, "--cpus-per-task=" + typed.matchedOptionValue("--threads", 1));
    }
    List<String> forRun = new ArrayList<>();
    List<String> forMerge = new ArrayList<>();
    for (OptionSpec option : run.options()) {
      String name = option.longestName();
      if (own.findOption(name) == null && !Set.of("--out", "--threads").contains(name)) {
        (name.equals("--export") ? forMerge : forRun).addAll(asTyped(option, typed));
      }
    }
    forRun.addAll(List.of("--", suite));
    return Optional.of(
        new Submission.Request(shards, forRun, forMerge, site, typed.hasMatchedOption("--retry")));
  }

  private static List<String> asTyped(OptionSpec option, ParseResult typed) {
    if (!typed.hasMatchedOption(option)) {
      return List.of();
    }
    return option.arity().max() == 0
        ? List.of(option.longestName())
        : option.originalStringValues().stream().map(v -> option.longestName() + "=" + v).toList();
  }

  private List<String> site() {
    List<String> site = new ArrayList<>();
    add(site, "--partition", partition);
    add(site, "--account", account);
    add(site, "--time", time);
    add(site, "--mem", memory);
    for (String option : others) {
      // sbatch would take a bare word for the script to run.
      if (!option.startsWith("--")) {
        throw new BadInputException(
            "--sbatch takes one long option, such as --qos=long, not '" + option + "'");
      }
      site.add(option);
    }
    return site;
  }

  private static void add(List<String> options, String name, @Nullable String value) {
    if (value != null) {
      options.add(name + "=" + value);
    }
  }
}
