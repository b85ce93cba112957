package org.grnbench.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.grnbench.study.result.Manifest;
import org.grnbench.study.result.NetworkTimes;
import org.grnbench.study.result.ResultFolder;
import org.grnbench.study.result.Results;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RunCommandTest {
  private static final String SUITE =
      """
      experiments:
        - name: series
          data: {generator: linear, family: small, noise: 0.05, points: [20, 40]}
          methods: [sp, {method: caspian, k: 3, pf: [1e-2, 1e-9]}, {method: latent-gibbs, sweeps: 10}]
          replicates: 4
        - name: samples
          data: {generator: ggm, genes: 15, samples: 40}
          methods: [correlation, {method: glasso, lambda: [0.1, 0.3], path: lambda}]
          replicates: 3
          curves: true
      """;

  @TempDir Path folder;
  private Path suite;
  private Path whole;
  private Path out;

  @BeforeEach
  void runUnbroken() throws IOException {
    suite = Files.writeString(folder.resolve("my suite.yaml"), SUITE);
    whole = folder.resolve("whole");
    out = folder.resolve("out");
    Cli.run("run", suite, "--out", whole, "--threads", 1).succeeded();
  }

  @Test
  void accuracyIsTheSameOnAnyNumberOfThreads() throws IOException {
    Cli.run("run", suite, "--out", out, "--threads", 3).succeeded();
    assertSameAccuracy(whole, out);
    assertThat(Files.readAllLines(out.resolve("accuracy.csv"))).hasSize(1 + 2 * 4 * 4 + 3 * 2);
  }

  @Test
  void aLogCutAtAnyByteResumesWithoutLosingAWholeLine() throws IOException {
    byte[] log = Files.readAllBytes(whole.resolve("cells.jsonl"));
    Files.copy(whole.resolve("manifest.json"), Files.createDirectory(out).resolve("manifest.json"));
    Random random = new Random(5);
    for (int trial = 0; trial < 20; trial++) {
      int length = random.nextInt(log.length);
      // A crash can also leave zeros where a block was never written.
      byte[] left = Arrays.copyOf(Arrays.copyOf(log, length), length + trial % 2 * 100);
      Files.write(out.resolve("cells.jsonl"), left);
      long lines = new String(left, UTF_8).chars().filter(c -> c == '\n').count();
      assertThat(Results.read(out).cells().size()).isBetween((int) lines, (int) lines + 1);
      Cli.run("run", suite, "--out", out).succeeded();
      assertSameAccuracy(whole, out);
      assertThat(Files.readAllBytes(out.resolve("cells.jsonl"))).startsWith(left);
    }
  }

  @Test
  void aKilledRunLetsGoOfItsFolderAndResumes() throws Exception {
    Process run = start(List.of(), "run", suite, "--replicates", 150, "--out", out);
    try {
      while (run.isAlive() && out.resolve("cells.jsonl").toFile().length() < 5000) {
        Thread.sleep(5);
      }
    } finally {
      run.destroyForcibly().waitFor();
    }
    assertThat(Results.read(out).cells()).isNotEmpty();
    assertThat(Cli.run("run", suite, "--replicates", 150, "--out", out).succeeded().err())
        .containsAnyOf("Resuming", "already holds");
    Cli.run("run", suite, "--replicates", 150, "--out", folder.resolve("unbroken")).succeeded();
    assertSameAccuracy(folder.resolve("unbroken"), out);
  }

  @Test
  void shardsMergeIntoTheUnbrokenRun() throws IOException {
    for (int i = 1; i <= 3; i++) {
      Cli.run("run", suite, "--shard", i + "/3", "--out", folder.resolve("part" + i)).succeeded();
    }
    Path third = folder.resolve("part3");
    assertThat(Cli.run("merge", third, "--out", out).succeeded().err()).contains("partial");
    Cli merged =
        Cli.run("merge", third, folder.resolve("part2"), folder.resolve("part1"), "--out", out);
    assertThat(merged.succeeded().err()).doesNotContain("partial");
    assertSameAccuracy(whole, out);
    assertThat(Files.readAllLines(out.resolve("cells.jsonl"))).hasSize(30);
  }

  @Test
  void timesFromDifferentProcessorsStayApart() throws IOException {
    Path other = folder.resolve("other");
    Cli.run("run", suite, "--shard", "1/2", "--out", out).succeeded();
    Cli.run("run", suite, "--shard", "2/2", "--out", other).succeeded();
    Path log = other.resolve("cells.jsonl");
    Files.writeString(log, Files.readString(log).replace("\"machine\":\"", "\"machine\":\"other "));
    Cli.run("merge", other, "--out", out).succeeded();
    List<NetworkTimes> times = Results.read(out).networkTimes();
    assertThat(times).hasSize(2 * Results.read(whole).networkTimes().size());
    assertThat(times.stream().mapToInt(NetworkTimes::count).sum()).isEqualTo(30);
  }

  @Test
  void aFolderThatCannotBeUsedIsRefusedUntouched() throws IOException {
    Map<Path, String> before = contents(whole);
    Cli.run("run", suite, "--out", whole, "--seed", 2).refused("different suite");
    Cli.run("run", suite, "--out", out, "--seed", 2).succeeded();
    Cli.run("merge", out, "--out", whole).refused("different suite");
    Cli.run("merge", out, whole, "--out", folder.resolve("new")).refused("different suite");
    Cli.run("run", suite, "--out", out, "--seed", 2, "--export", whole).refused("holds a run");
    try (ResultFolder held = ResultFolder.open(whole, Manifest.read(whole))) {
      assertThat(held.status(0)).isNotNull();
      Cli.run("run", suite, "--out", whole).refused("in use by another run");
    }
    assertThat(contents(whole)).isEqualTo(before);
    assertThat(folder.resolve("new")).doesNotExist();

    Path manifest = whole.resolve("manifest.json");
    Files.writeString(
        manifest, Files.readString(manifest).replace("\"format\" : 1", "\"format\" : 2"));
    before = contents(whole);
    Cli.run("run", suite, "--out", whole).refused("format 2", "newer");
    assertThat(contents(whole)).isEqualTo(before);
    Files.writeString(manifest, "{\"format\": 1}");
    Cli.run("run", suite, "--out", whole).refused("damaged");
    Files.delete(manifest);
    Cli.run("run", suite, "--out", whole).refused("not a result folder");
    Cli.run("run", suite, "--out", suite).refused("not a folder");
  }

  @Test
  void aFailedCellGivesStatusOne() throws IOException {
    Files.writeString(suite, SUITE.replace("[20, 40]", "[2, 40]"));
    Cli run = Cli.run("run", suite, "--out", out);
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.err()).contains("12 cells gave no result");
    assertThat(Results.read(out).accuracy()).hasSize(4 * 4 + 3 * 2);
  }

  @Test
  void anExportIsSmallAndNamesNoLocalPath() throws IOException {
    Cli.run("run", suite, "--out", whole, "--export", out).succeeded();
    assertThat(contents(out).keySet())
        .extracting(file -> file.getFileName().toString())
        .containsExactly("accuracy-summary.csv", "manifest.json", "network-times.csv");
    assertThat(contents(out).values()).noneMatch(text -> text.contains(folder.toString()));
  }

  @Test
  void anExportReplacesOnlyAnExportAndIsNotTakenForARun() throws IOException {
    for (String name : List.of("manifest.json", "timing.csv", "timing-table.tex")) {
      Path mine = Files.writeString(Files.createDirectories(out).resolve(name), "{}");
      Cli.run("run", suite, "--out", whole, "--export", out).refused(name);
      Cli.run("run", suite, "--out", out).refused(name);
      assertThat(contents(out)).hasSize(1).containsValue("{}");
      Files.delete(mine);
    }
    Cli.run("run", suite, "--out", out, "--export", out).refused("--export");
    Cli.run("run", suite, "--out", whole, "--export", out).succeeded();
    Cli.run("run", suite, "--out", whole, "--export", out).succeeded();
    Map<Path, String> exported = contents(out);
    Cli.run("run", suite, "--out", out).refused("exported tables");
    Cli.run("report", out).refused("exported tables");
    Cli.run("compare", out, whole).refused("exported tables");
    assertThat(contents(out)).isEqualTo(exported);
  }

  @Test
  void theReportGivesTheGeneratorsNotes() throws IOException {
    Files.writeString(
        suite,
        "experiments: [{name: a, data: {generator: ggm, genes: 9}, methods: [correlation]}]");
    Cli.run("run", suite, "--out", out).succeeded();
    assertThat(out.resolve("report.html"))
        .content()
        .contains("In replicate 1 of ggm: The precision matrix has diagonal d");
  }

  @Test
  void aTemporaryFolderThatCannotBeWrittenStopsTheRunAndBlamesNoCell() throws Exception {
    Files.writeString(
        suite,
        """
        experiments:
          - {name: a, measure: time, data: {generator: ggm, genes: 9}, methods: [correlation]}
        """);
    Process run = start(List.of("-Djava.io.tmpdir=" + suite), "run", suite, "--out", out);
    assertThat(run.waitFor()).isEqualTo(1);
    assertThat(folder.resolve("output.txt")).content().contains("temporary folder", "will resume");
    assertThat(Results.read(out).cells()).isEmpty();
  }

  @Test
  void aDryRunCountsTheCellsAndWritesNothing() {
    assertThat(Cli.run("run", suite, "--dry-run", "--out", out).succeeded().out())
        .containsPattern("series +caspian +10 +8 +16 ")
        .containsPattern("30 cells: about \\d.* of memory");
    assertThat(out).doesNotExist();
  }

  @Test
  void badUsageIsRefusedBeforeAnyWork() {
    Cli.run("run", "quik").refused("the nearest is 'quick'");
    Cli.run("run", folder.resolve("none.yaml")).refused("no such file");
    Cli.run("run", suite, "--out", out, "--replicates", 0).refused("--replicates");
    for (String shard : List.of("0/2", "3/2", "1", "a/b", "1/0")) {
      Cli.run("run", suite, "--out", out, "--shard", shard).refused("--shard");
    }
    Cli.run("merge", folder, "--out", out).refused("not a result folder");
    Cli.run("suites", "caspain").refused("the nearest is 'caspian'");
    assertThat(out).doesNotExist();
  }

  private Process start(List<String> flags, Object... args) throws IOException {
    List<String> command =
        new ArrayList<>(List.of(ProcessHandle.current().info().command().orElseThrow()));
    ManagementFactory.getRuntimeMXBean().getInputArguments().stream()
        .filter(flag -> flag.startsWith("--add-modules"))
        .forEach(command::add);
    command.addAll(flags);
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Main.class.getName()));
    Arrays.stream(args).map(String::valueOf).forEach(command::add);
    return new ProcessBuilder(command)
        .redirectErrorStream(true)
        .redirectOutput(folder.resolve("output.txt").toFile())
        .start();
  }

  private static void assertSameAccuracy(Path expected, Path actual) {
    assertThat(actual.resolve("accuracy.csv"))
        .hasSameBinaryContentAs(expected.resolve("accuracy.csv"));
  }

  private static Map<Path, String> contents(Path of) throws IOException {
    Map<Path, String> contents = new TreeMap<>();
    try (Stream<Path> files = Files.list(of)) {
      for (Path file : files.toList()) {
        contents.put(file, Files.readString(file));
      }
    }
    return contents;
  }
}
