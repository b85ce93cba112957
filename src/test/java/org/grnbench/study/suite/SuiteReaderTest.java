package org.grnbench.study.suite;

import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.Random;
import java.util.stream.IntStream;
import org.grnbench.Reference;
import org.grnbench.bench.Kernel;
import org.grnbench.bench.Kernels;
import org.grnbench.infer.Method;
import org.grnbench.infer.Methods;
import org.grnbench.model.BadInputException;
import org.grnbench.study.result.Experiment;
import org.grnbench.study.result.Figure;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.FieldSource;

class SuiteReaderTest {
  static final SuiteReader READER =
      new SuiteReader(OptionalLong.empty(), OptionalInt.empty(), Optional.empty());
  static final List<String> BUILT_IN = BuiltInSuites.NAMES;

  private static final String SUITE =
      """
      name: sample
      seed: 7
      experiments:
        - name: series
          title: Données bruitées, à comparer
          data: {generator: linear, family: small, noise: 0.05, points: [20, 40]}
          methods:
            - sp
            - {method: caspian, k: [2, 3], pf: [1e-2, 1e-9]}
          replicates: 3
          metrics: [f_measure, auroc]
          figures:
            - {id: S1, x: points, where: {k: 3}, bars: sd}
        - name: radius
          kernel: spectral-radius
          data: {genes: [300, 100]}
          variants: [krylov, {variant: dense, max-genes: 100}]
        - name: paths
          data: {generator: ggm, genes: 20}
          methods: {method: glasso, lambda: [0.1, 0.3], path: lambda, cut: 0.2}
      """;

  static Suite read(String text) {
    return READER.read("s.yaml", text, Path.of(""));
  }

  static List<Cell> cells(Suite suite) {
    return suite.batches().stream().flatMap(batch -> batch.cells().stream()).toList();
  }

  @Test
  void expandsIntoNumberedCells() {
    Suite suite = read(SUITE);
    List<Cell> cells = cells(suite);
    assertThat(cells).extracting(Cell::index).isEqualTo(IntStream.range(0, 16).boxed().toList());
    assertThat(suite.batches()).hasSize(6 + 2 + 1);
    assertThat(((Cell.OfMethod) cells.get(1)).arm().sweep())
        .extracting(Object::toString)
        .containsExactly("k=2 pf=1e-2", "k=2 pf=1e-9", "k=3 pf=1e-2", "k=3 pf=1e-9");
    assertThat(cells.subList(12, 16))
        .extracting(cell -> cell.point().describe())
        .containsExactly(
            "radius: spectral-radius genes=100, krylov",
            "radius: spectral-radius genes=300, krylov",
            "radius: spectral-radius genes=100, dense",
            "paths: ggm, glasso");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
          seed: 7          | sead: 7           | 2  | the nearest is 'seed'
          seed: 7          | seed: 7.5         | 2  | whole number
          seed: 7          | name: again       | 2  | given twice
          generator: linear| generator: lineer | 6  | the nearest is 'linear'
          generator: linear| generatr: linear  | 6  | the nearest is 'generator'
          family: small    | famly: small      | 6  | the nearest is 'family'
          noise: 0.05      | noise: 5%         | 6  | noise must be a number
          noise: 0.05      | noise: 0,05       | 6  | unknown key '05'
          noise: 0.05      | span: 30          | 6  | below points
          [20, 40]         | [20, 20.0]        | 6  | twice
          [20, 40]         | []                | 6  | empty list
          [20, 40]         | [20, 40           | 6  | not valid YAML
          - sp             | - spp             | 8  | the nearest is 'sp'
          - sp             | - {mehtod: sp}    | 8  | the nearest is 'method'
          - sp             | - caspian         | 9  | give one a label
          pf: [            | fp: [             | 9  | unknown key 'fp'
          k: [2, 3]        | k: [2, 0]         | 9  | k must be a whole number
          replicates: 3    | replicate: 3      | 10 | the nearest is 'replicates'
          replicates: 3    | replicates:       | 10 | has no value
          replicates: 3    | replicates: [1, 2]| 10 | single value
          replicates: 3    | forks: 3          | 10 | no meaning
          replicates: 3    | replicates: 999999| 4  | limit of 1,000,000 cells
          f_measure        | f-measure         | 11 | the nearest is 'f_measure'
          x: points        | x: pionts         | 13 | the nearest is 'points'
          {k: 3}           | {k: 4}            | 13 | unknown k '4'
          bars: sd         | metrics: accuracy | 13 | unknown metric
          name: radius     | name: series      | 14 | two experiments
          spectral-radius  | spectral-raduis   | 15 | the nearest is 'spectral-radius'
          krylov           | krilov            | 17 | the nearest is 'krylov'
          path: lambda     | path: lamda       | 20 | the nearest is 'lambda'
          path: lambda     | label: a          | 20 | cut needs a path
          """)
  void aMistakeIsRefusedWithItsLine(String right, String wrong, int line, String words) {
    assertThatThrownBy(() -> read(SUITE.replace(right, wrong)))
        .isInstanceOf(BadInputException.class)
        .hasMessageStartingWith("s.yaml, line " + line + ": ")
        .hasMessageContaining(words);
  }

  @Test
  void inputPastALimitIsRefused() {
    String values = IntStream.rangeClosed(2, 102).boxed().toList().toString();
    assertThatThrownBy(
            () ->
                read(
                    SUITE
                        .replace("[20, 40]", values)
                        .replace("0.05", values.replace("101, 102", "0, 1"))))
        .hasMessageContaining("10,000 combinations");
    assertThatThrownBy(() -> read(SUITE + "#".repeat(1 << 20))).hasMessageContaining("1 MB");
    assertThatThrownBy(() -> read("notes: " + "[".repeat(5000)))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining("20");
    assertThatThrownBy(() -> read("experiments: &loop [*loop]"))
        .isInstanceOf(BadInputException.class);
    assertThatThrownBy(() -> read("# nothing\n")).hasMessage("s.yaml is empty");
  }

  @Test
  void filesAsWindowsSavesThemAreTheSameSuite(@TempDir Path folder) throws IOException {
    String windows = SUITE.replace("\n", " \r\n");
    for (byte[] bytes :
        List.of(
            ("\uFEFF" + windows).getBytes(UTF_8),
            ("\uFEFF" + windows).getBytes(UTF_16LE),
            windows.getBytes(Charset.forName("windows-1252")),
            SUITE.replace(' ', '\u00A0').getBytes(UTF_8),
            ("title:\nnotes:\n" + SUITE).getBytes(UTF_8),
            ("---\n" + SUITE.strip()).getBytes(UTF_8))) {
      Path file = Files.write(folder.resolve("s.yaml"), bytes);
      assertThat(READER.read(file.toString()).outline()).isEqualTo(read(SUITE).outline());
    }
  }

  @Test
  void aMangledFileIsReadOrRefusedInOneLine() {
    Random random = new Random(11);
    List<String> pieces =
        List.of(
            "[",
            "]",
            "{",
            "}",
            ":",
            ",",
            "- ",
            "\n",
            "\t",
            "  ",
            "'",
            "\"",
            "&a ",
            "*a",
            "!!map ",
            "!x ",
            "? ",
            "~",
            "|",
            "#",
            "<<: ",
            "---\n",
            "\0",
            "\"\\UFFFFFFFF\"",
            "%YAML 9",
            "1e999",
            "-1",
            "\uD83D");
    int refused = 0;
    for (int trial = 0; trial < 2000; trial++) {
      StringBuilder text = new StringBuilder(SUITE);
      for (int edit = random.nextInt(3); edit >= 0; edit--) {
        int at = random.nextInt(text.length());
        text.replace(
            at,
            at + random.nextInt(6),
            random.nextBoolean() ? "" : pieces.get(random.nextInt(pieces.size())));
      }
      try {
        assertThat(read(text.toString()).outline().cells()).isPositive();
      } catch (BadInputException e) {
        assertThat(e.getMessage()).startsWith("s.yaml");
        refused++;
      }
    }
    assertThat(refused).isBetween(1000, 1990);
  }

  @Test
  void theFingerprintFollowsTheCellsAndNotTheWords() {
    String original = read(SUITE).outline().fingerprint();
    for (String[] edit : new String[][] {{"Données", "Data"}, {"bars: sd", "bars: se"}}) {
      assertThat(read(SUITE.replace(edit[0], edit[1])).outline().fingerprint()).isEqualTo(original);
    }
    for (String[] edit :
        new String[][] {
          {"seed: 7", "seed: 8"},
          {"1e-9", "1e-8"},
          {"40]", "41]"},
          {"replicates: 3", "replicates: 4"},
          {", auroc", ""},
          {"300,", "301,"},
          {"0.1, 0.3", "0.1, 0.2, 0.3"},
          {"cut: 0.2", "cut: 0.3"}
        }) {
      assertThat(read(SUITE.replace(edit[0], edit[1])).outline().fingerprint())
          .isNotEqualTo(original);
    }
  }

  @Test
  void dataDependOnTheSeedTheSettingsAndTheReplicateAlone() {
    String other =
        """
        seed: 7
        experiments:
          - name: elsewhere
            data: {points: 40, weights: uniform, noise: 5e-2, family: SMALL, generator: linear}
            methods: stepwise
            replicates: 2
        """;
    double[][] second = values(SUITE, 8);
    assertThat(values(SUITE, 9)).isDeepEqualTo(second);
    assertThat(values(other, 1)).isDeepEqualTo(second);
    assertThat(values(other, 0)[0]).isNotEqualTo(second[0]);
    assertThat(values(other.replace("seed: 7", "seed: 8"), 1)[0]).isNotEqualTo(second[0]);
  }

  @Test
  void entriesOfOneMethodAreLabelledByWhatSetsThemApart() {
    String text =
        SUITE.replace("- sp", "- {method: sp, k: 2, lags: 1}\n      - {method: sp, k: 3, lags: 1}");
    assertThat(cells(read(text)).subList(0, 3))
        .extracting(cell -> cell.point().method().label())
        .containsExactly("sp k=2", "sp k=3", "caspian");
  }

  @ParameterizedTest
  @FieldSource("BUILT_IN")
  void aBuiltInSuiteIsValid(String name) {
    Optional<Path> data =
        name.equals("real-data")
            ? Optional.of(Reference.published("timeseries").getParent())
            : Optional.empty();
    Suite suite = new SuiteReader(OptionalLong.empty(), OptionalInt.empty(), data).read(name);
    assertThat(suite.outline().name()).isEqualTo(name);
  }

  @Test
  void theScalingSuiteHasEveryMethodAndKernel() {
    assertThat(cells(READER.read("scaling")))
        .flatExtracting(cell -> List.of(cell.point().method().name(), cell.point().data().name()))
        .containsAll(Methods.all().stream().map(Method::name).toList())
        .containsAll(Kernels.all().stream().map(Kernel::name).toList());
  }

  @Test
  void theCaspianSuiteNumbersAllItsFigures() {
    List<Experiment> experiments = READER.read("caspian").outline().experiments();
    assertThat(experiments.stream().flatMap(each -> each.figures().stream()).map(Figure::id))
        .isEqualTo(IntStream.rangeClosed(1, 24).mapToObj(n -> "S" + n).toList());
    assertThat(experiments)
        .extracting(Experiment::replicates)
        .containsExactly(200, 200, 500, 500, 500, 200, 500);
  }

  @Test
  void theManualsExampleIsValid() throws IOException {
    String example =
        Files.readString(Path.of("docs/suites.md")).split("```yaml", -1)[1].split("```", -1)[0];
    assertThat(read(example).outline().cells()).isEqualTo(3 * 20 * 2 + 3 * 2);
  }

  private static double[][] values(String text, int cell) {
    return ((Cell.OfMethod) cells(read(text)).get(cell)).input().problem().data().byGene();
  }
}
