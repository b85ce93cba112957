package org.grnbench.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.apache.commons.math3.stat.StatUtils;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.SpectralRadius;
import org.grnbench.model.BadInputException;
import org.grnbench.model.Dataset;
import org.grnbench.model.Network;
import org.grnbench.param.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LinearGeneratorTest {
  private static final LinearGenerator LINEAR = new LinearGenerator();

  /** Turns text such as "genes=10 noise=0.1" into settings. */
  static Settings settings(Generator generator, String text) {
    Map<String, String> given = new HashMap<>();
    for (String word : text.split(" ", -1)) {
      given.put(word.substring(0, word.indexOf('=')), word.substring(word.indexOf('=') + 1));
    }
    return generator.settings(given);
  }

  /** The counts are those of the paper's appendix. */
  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "family=small; {1=2, 2=4, 3=4}",
        "family=A; {2=61, 3=23, 4=11, 5=5}",
        "family=B; {3=47, 4=26, 5=17, 6=10}",
        "family=small genes=100 gamma=2 dmin=3 dmax=6; {3=47, 4=26, 5=17, 6=10}"
      })
  void hasThePublishedInDegrees(String text, String expected) {
    for (int seed = 0; seed < 20; seed++) {
      Network truth = LINEAR.generate(settings(LINEAR, text), seed).truth();
      SparseMatrix matrix = matrix(truth);
      Map<Integer, Integer> counts = new TreeMap<>();
      IntStream.range(0, matrix.size())
          .forEach(g -> counts.merge(matrix.rowLength(g), 1, Integer::sum));
      assertThat(counts).hasToString(expected);
      assertThat(truth.edges()).noneMatch(edge -> edge.source() == edge.target());
      assertThat(truth.edges().stream().map(e -> e.source() + ">" + e.target()))
          .doesNotHaveDuplicates();
    }
  }

  @Test
  void theSeriesFollowsTheTrueMatrixOfRadiusOne() {
    Dataset made = generate("weights=gaussian");
    assertThat(SpectralRadius.DENSE.compute(matrix(made.truth()), estimate -> {}))
        .isCloseTo(1, within(1e-9));
    double[][] values = made.data().byGene();
    double[][] expected = new double[100][75];
    for (Network.Edge edge : made.truth().edges()) {
      for (int t = 1; t < 75; t++) {
        expected[edge.target()][t] += edge.weight() * values[edge.source()][t - 1];
      }
    }
    for (int g = 0; g < values.length; g++) {
      expected[g][0] = values[g][0];
      assertThat(values[g]).containsExactly(expected[g], within(1e-10));
    }
  }

  /** Each bound is over 4 standard errors wide, so chance fails one seed in 1,000 at most. */
  @ParameterizedTest
  @CsvSource({"uniform, 8.333, 10, 33.33", "gaussian, 25, 5, 25"})
  void weightsAndStartHaveTheirLaws(String law, double ofWeights, double mean, double ofStart) {
    Settings settings = settings(LINEAR, "genes=4000 points=2 weights=" + law);
    double[] weights = LINEAR.unscaledMatrix(settings, 1).values();
    double[] start =
        Arrays.stream(LINEAR.generate(settings, 1).data().byGene())
            .mapToDouble(g -> g[0])
            .toArray();
    assertThat(StatUtils.variance(weights, 0.0) / ofWeights).isCloseTo(1, within(0.06));
    assertThat(StatUtils.mean(weights)).isCloseTo(0, within(0.2));
    assertThat(StatUtils.mean(start)).isCloseTo(mean, within(0.4));
    assertThat(StatUtils.variance(start) / ofStart).isCloseTo(1, within(0.1));
  }

  @Test
  void noiseIsAShareOfThePowerOfTheSameSeries() {
    double[] clean = flat(generate("noise=0"));
    double[] noisy = flat(generate("noise=0.05"));
    double[] noise =
        IntStream.range(0, clean.length).mapToDouble(i -> noisy[i] - clean[i]).toArray();
    assertThat(StatUtils.sumSq(noise) / StatUtils.sumSq(clean)).isCloseTo(0.05, within(0.004));
  }

  @Test
  void unevenSamplingKeepsTheSameTimesForEveryGene() {
    double[][] whole = generate("points=225").data().byGene();
    double[][] kept = generate("points=75 span=225").data().byGene();
    int[] times =
        IntStream.range(0, 225)
            .filter(t -> Arrays.stream(kept[0]).anyMatch(x -> x == whole[0][t]))
            .toArray();
    assertThat(times).hasSize(75);
    assertThat(times[74] - times[0]).isGreaterThan(150);
    for (int g = 0; g < kept.length; g++) {
      double[] series = whole[g];
      assertThat(kept[g])
          .containsExactly(Arrays.stream(times).mapToDouble(t -> series[t]).toArray());
    }
  }

  @Test
  void anAcyclicNetworkIsLeftUnscaled() {
    Dataset made = generate("genes=2 dmin=0 dmax=1 gamma=0");
    assertThat(made.truth().edges()).hasSize(1);
    assertThat(made.notes()).singleElement().asString().contains("no cycle");
  }

  @ParameterizedTest
  @CsvSource({
    "dmin=6, above dmax",
    "genes=5, dmax is 5",
    "genes=12 dmax=11, too few",
    "dmin=0, gamma=0",
    "span=74, below points",
    "genes=10.5, whole number"
  })
  void refusesImpossibleSettings(String text, String cause) {
    assertThatThrownBy(() -> settings(LINEAR, text))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }

  private static Dataset generate(String text) {
    return LINEAR.generate(settings(LINEAR, text), 7);
  }

  private static double[] flat(Dataset made) {
    return Arrays.stream(made.data().byGene()).flatMapToDouble(Arrays::stream).toArray();
  }

  private static SparseMatrix matrix(Network truth) {
    SparseMatrix.Builder matrix = new SparseMatrix.Builder(truth.genes().size());
    truth.edges().forEach(edge -> matrix.add(edge.target(), edge.source(), edge.weight()));
    return matrix.build();
  }
}
