package org.grnbench.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Outside programs in suites. */
@DisabledOnOs(OS.WINDOWS)
class ProgramsTest {
  private static final Path EXAMPLES = Path.of("examples/programs");

  @TempDir Path folder;

  @Test
  void theExampleInRFindsTheEdgesOfGlasso() throws Exception {
    assumeTrue(works("Rscript", "-e", "library(glasso)"), "needs R with its glasso package");
    checkExample("r-glasso", "python3", true);
  }

  @Test
  void theExampleInPythonFindsTheEdgesOfGlasso() throws Exception {
    // The system's packages are not seen by a Python that comes before it on the path.
    String python = works("python3", "-c", "import sklearn") ? "python3" : "/usr/bin/python3";
    assumeTrue(works(python, "-c", "import sklearn"), "needs Python with scikit-learn");
    checkExample("scikit-learn", python, false);
  }

  @Test
  void eachCellIsTimedByTheWallClockOrRecordedAsUnfinished() throws IOException {
    Files.writeString(
        folder.resolve("my run.sh"),
        "[ $3 = 9 ] && echo out of luck >&2 && exit 1; sleep $3; echo G1,G2,1 > \"$2\"");
    Cli run =
        run(
            """
            programs:
              mine:
                command: sh "my run.sh" {input} {output} {wait}
                parameters: {wait: 0}
              absent: {command: [no-such-program, {input}, "{output}"]}
            experiments:
              - name: speed
                measure: time
                data: {generator: ggm, genes: 5}
                methods: [{method: mine, wait: [0.05, 9, 60]}, absent]
                budget: 0.2
                limit: 2
            """);
    assertThat(run.status()).isEqualTo(1);
    assertThat(column("timing.csv", "clock")).containsOnly("wall");
    assertThat(column("timing.csv", "median_seconds"))
        .filteredOn(text -> !text.isEmpty())
        .singleElement()
        .satisfies(text -> assertThat(Double.parseDouble(text)).isGreaterThanOrEqualTo(0.05));
    assertThat(folder.resolve("out/unfinished.csv"))
        .content()
        .contains("sh exited with status 1: out of luck", "longer than 2", "no-such-program");
    assertThat(folder.resolve("out/report.html")).content().contains("wall clock");
  }

  @Test
  void resultsOfAnOlderScriptAreNotResumed() throws IOException {
    String suite =
        """
        programs:
          mine:
            command: sh run.sh {input} {output}
        experiments: [{name: a, data: {generator: ggm, genes: 5}, methods: mine}]
        """;
    Files.writeString(folder.resolve("run.sh"), "echo G1,G2,1 > \"$2\"");
    run(suite).succeeded();
    run(suite).succeeded();
    Files.writeString(folder.resolve("run.sh"), "echo G1,G3,1 > \"$2\"");
    run(suite).refused("suite");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          mine: {command: "x {input}"}                                   # never uses {output}
          mine: {command: "x {input} {outptu}"}                          # the nearest is 'output'
          mine: {command: "x {input} > {output}"}                        # without a shell
          mine: {command: "x {input} {output}", parameters: {k: 1}}      # never uses {k}
          mine: {command: "x {input} {output}", parameters: {seed: 1}}   # is built in
          mine: {command: "x {input} {output}", parameters: {label: 1}}  # a key of suites
          mine: {comand: "x {input} {output}"}                           # the nearest is 'command'
          glasso: {command: "x {input} {output}"}                        # already a method
          """)
  void aMistakeIsRefusedWithItsLine(String program, String words) throws IOException {
    run("experiments: [{name: a, data: {generator: ggm}, methods: mine}]\nprograms:\n  " + program)
        .refused("line 3", words);
  }

  /** Runs the example suite's own programs beside the built-in solver of the same problem. */
  private void checkExample(String program, String python, boolean penalizeDiagonal)
      throws IOException {
    for (String script : List.of("glasso.R", "graphical_lasso.py")) {
      Files.copy(EXAMPLES.resolve(script), folder.resolve(script));
    }
    Cli.run("run", EXAMPLES.resolve("suite.yaml"), "--dry-run").succeeded();
    Files.writeString(folder.resolve("truth.tsv"), "=1+1\t\"x \"\t1\n");
    // A name that came back changed would fail its cell.
    Files.writeString(
        folder.resolve("odd.csv"), "=1+1,\"a\"\"b,c\",\"x \"\n1,2,1\n2,3,3\n4,4,2\n5,7,6\n7,6,8\n");
    String example = Files.readString(EXAMPLES.resolve("suite.yaml")).replace("python3", python);
    run(example.substring(0, example.indexOf("experiments:"))
            + """
            experiments:
              - name: same
                data: {generator: ggm, genes: 30}
                methods:
                  - {method: glasso, lambda: 0.2, penalize-diagonal: %s}
                  - %s
              - {name: odd, data: {file: odd.csv, truth: truth.tsv}, methods: %<s}
            """
                .formatted(penalizeDiagonal, program))
        .succeeded();
    List<Double> scores =
        column("accuracy.csv", "f_measure").stream().map(Double::valueOf).toList();
    assertThat(scores).hasSize(3);
    assertThat(scores.get(1)).isGreaterThan(0.4).isCloseTo(scores.get(0), within(0.02));
  }

  private boolean works(Object... command) throws InterruptedException {
    try {
      return new Shell(folder, Map.of()).run(command).status() == 0;
    } catch (IOException notInstalled) {
      return false;
    }
  }

  private Cli run(String suite) throws IOException {
    Path file = Files.writeString(folder.resolve("suite.yaml"), suite);
    return Cli.run("run", file, "--out", folder.resolve("out"));
  }

  private List<String> column(String file, String name) throws IOException {
    List<List<String>> rows =
        Files.readAllLines(folder.resolve("out").resolve(file)).stream()
            .map(line -> List.of(line.split(",", -1)))
            .toList();
    return rows.stream().skip(1).map(row -> row.get(rows.get(0).indexOf(name))).toList();
  }
}
