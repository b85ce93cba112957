package org.grnbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.grnbench.study.result.Results;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable;
import org.junit.jupiter.api.io.TempDir;

@EnabledIfEnvironmentVariable(
    named = "GRNBENCH_TEST_SLURM",
    matches = ".+",
    disabledReason = "needs a Slurm of its own: as root, run .ci/with-slurm mvn verify")
class SlurmIT {
  /** Every path in the scripts holds this, which a shell or Slurm would act on if it could. */
  private static final String AWKWARD = "it's $(touch pwned) `id` %j * \"x\"";

  private static final String SUITE =
      """
      name: spread
      experiments:
        - name: accuracy
          data: {generator: ggm, genes: 80, samples: 100}
          methods: [{method: bayesian-glasso, draws: 400, burn-in: 100}]
          replicates: 40
        - name: time
          kernel: gram
          data: {genes: 20}
          variants: [packed]
          budget: 0.5
      """;

  private Shell shell;
  private Path grnbench;
  private Path out;

  @BeforeEach
  void unpack(@TempDir Path root) throws Exception {
    shell = new Shell(Files.createDirectory(root.resolve(AWKWARD)), Map.of());
    grnbench = new Shell(root, Map.of()).unpackArchive();
    out = shell.folder().resolve("out");
    Files.writeString(shell.folder().resolve(AWKWARD + ".yaml"), SUITE);
  }

  @Test
  void aCancelledTaskIsSubmittedAgainAloneAndTheResultIsTheSame() throws Exception {
    String said = submit("--partition", "other", "--time", "10", "--mem", "1G").succeeded().err();
    String accuracy = job(said, "runs shards 1,2 of 3");
    assertThat(describe(accuracy + "_2"))
        .contains("Partition=other", "TimeLimit=00:10:00", "MinMemoryNode=1G", "OverSubscribe=OK");
    assertThat(describe(job(said, "runs shard 3 of 3"))).contains("OverSubscribe=NO");
    assertThat(submit().succeeded().err()).contains("Still in the queue").doesNotContain("runs");

    Path first = out.resolve("shards/1-of-3");
    Shell.until("shard 1 has begun", () -> !Results.read(first).cells().isEmpty());
    slurm("scancel", accuracy + "_1").succeeded();
    awaitEmptyQueue();
    assertThat(Results.read(out).complete()).isFalse();

    assertThat(submit().succeeded().err()).containsOnlyOnce(" runs ").contains("shard 1 of 3");
    awaitEmptyQueue();

    shell.run(grnbench, "run", AWKWARD + ".yaml", "--seed", 7, "--out", "unbroken").succeeded();
    assertThat(out.resolve("accuracy.csv"))
        .hasSameBinaryContentAs(shell.folder().resolve("unbroken/accuracy.csv"));
    assertThat(Results.read(out).timings()).hasSize(1);
    assertThat(out.resolve("report.html")).isNotEmptyFile();
    assertThat(shell.folder().resolve("pwned")).doesNotExist();

    assertThat(submit().succeeded().err()).contains("No cell is missing").doesNotContain("runs");
    awaitEmptyQueue();
  }

  @Test
  void slurmsRefusalIsPassedOn() throws Exception {
    Cli result = submit("--partition", "nowhere");
    assertThat(result.status()).isEqualTo(1);
    assertThat(result.err()).hasLineCount(1).containsIgnoringCase("invalid partition");
  }

  private Cli submit(Object... site) throws Exception {
    Stream<Object> run =
        Stream.of(grnbench, "run", AWKWARD + ".yaml", "--seed", 7, "--out", "out", "--slurm", 3);
    return slurm(Stream.concat(run, Stream.of(site)).toArray());
  }

  private Cli slurm(Object... command) throws Exception {
    Stream<String> enter = Stream.of(System.getenv("GRNBENCH_TEST_SLURM"));
    return shell.run(Stream.concat(enter, Stream.of(command)).toArray());
  }

  private String describe(String job) throws Exception {
    return slurm("scontrol", "show", "job", job).succeeded().out();
  }

  private void awaitEmptyQueue() throws Exception {
    Shell.until("the queue is empty", () -> slurm("squeue", "-h").succeeded().out().isEmpty());
  }

  private static String job(String messages, String what) {
    Matcher line = Pattern.compile("Job (\\d+) " + what).matcher(messages);
    assertThat(line.find()).as(messages).isTrue();
    return line.group(1);
  }
}
