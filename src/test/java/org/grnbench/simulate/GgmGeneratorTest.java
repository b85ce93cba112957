package org.grnbench.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.grnbench.simulate.LinearGeneratorTest.settings;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.apache.commons.math3.stat.StatUtils;
import org.grnbench.Reference;
import org.grnbench.job.Seeds;
import org.grnbench.model.BadInputException;
import org.grnbench.model.Dataset;
import org.grnbench.model.Network;
import org.grnbench.param.Settings;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GgmGeneratorTest {
  private static final GgmGenerator GGM = new GgmGenerator();

  @ParameterizedTest
  @CsvSource({
    "tiny, 17, 18, 1",
    "small, 44, 52, 1.1",
    "moderate, 83, 103, 1.1",
    "middle, 231, 290, 1.1",
    "large, 612, 837, 1.1",
    "huge, 1344, 1511, 2"
  })
  void knowsTheStudysNetworks(String name, int genes, int edges, String diagonal) {
    Path file = Reference.published("networks/" + name + ".csv");
    Settings settings = GGM.settings(Map.of("network", file.toString(), "samples", "5"));
    Dataset made = GGM.generate(settings, 1);
    assertThat(GGM.shape(settings)).isEqualTo(new Generator.Shape(genes, 5));
    assertThat(made.data().genes().names().stream().map(Long::valueOf)).hasSize(genes).isSorted();
    assertThat(made.truth().edges()).hasSize(edges);
    assertThat(made.notes()).singleElement().asString().endsWith("d = " + diagonal + ".");
  }

  @Test
  void aFilesDirectionsAndSelfLoopsAreIgnored(@TempDir Path folder) throws IOException {
    Path file = folder.resolve("graph.tsv");
    Files.writeString(
        file, "source\ttarget\tdirected\na\tb\ttrue\nb\ta\ttrue\nb\tc\ttrue\nc\tc\ttrue\n");
    Network truth = GGM.generate(GGM.settings(Map.of("network", file.toString())), 1).truth();
    assertThat(truth.genes().names()).containsExactly("a", "b", "c");
    assertThat(truth.directed()).isFalse();
    assertThat(truth.edges()).hasSize(2);
  }

  /** The bound is over 4 standard errors for each kind that is random. */
  @ParameterizedTest
  @CsvSource({
    "SCALE_FREE, 2.5, 300",
    "RANDOM, 3, 15",
    "HUB, 1.9, 19",
    "CLUSTER, 6, 19",
    "BAND, 4, 4"
  })
  void graphsHaveTheirMeanDegree(Topology kind, double mean, int largest) {
    Network graph = kind.draw(4000, kind.defaultDegree, Seeds.random(1));
    int[] degrees = new int[4000];
    for (Network.Edge edge : graph.edges()) {
      assertThat(edge.source()).isLessThan(edge.target());
      degrees[edge.source()]++;
      degrees[edge.target()]++;
    }
    assertThat(graph.edges().stream().distinct().count()).isEqualTo(graph.edges().size());
    assertThat(Arrays.stream(degrees).average().orElseThrow()).isCloseTo(mean, within(0.2));
    assertThat(Arrays.stream(degrees).max().orElseThrow()).isBetween(largest / 5, largest);
  }

  /** The bound is 5 standard errors. */
  @Test
  void noiseIsAStandardDeviation() {
    Dataset made = GGM.generate(settings(GGM, "genes=10 samples=20000 noise=0.5"), 1);
    for (double[] gene : made.data().byGene()) {
      assertThat(StatUtils.variance(gene)).isCloseTo(1.25, within(0.0625));
    }
  }

  @Test
  void theSeedAloneDecidesTheNetwork() {
    Dataset made = GGM.generate(settings(GGM, "samples=10"), 1);
    assertThat(GGM.generate(settings(GGM, "samples=10"), 1).data().byGene())
        .isDeepEqualTo(made.data().byGene());
    assertThat(GGM.generate(settings(GGM, "samples=20 noise=1"), 1).truth().edges())
        .isEqualTo(made.truth().edges());
    assertThat(GGM.generate(settings(GGM, "samples=10"), 2).truth().edges())
        .isNotEqualTo(made.truth().edges());
  }

  @Test
  void makesAWholeGenome() {
    Dataset made = GGM.generate(settings(GGM, "genes=20000 samples=20"), 1);
    double[] all = Arrays.stream(made.data().byGene()).flatMapToDouble(Arrays::stream).toArray();
    assertThat(StatUtils.variance(all)).isCloseTo(1, within(0.05));
  }

  @ParameterizedTest
  @CsvSource({
    "network=scalefree, the nearest is 'scale-free'",
    "network=pom.xml genes=5, when network is a file",
    "network=band degree=3, even",
    "network=random genes=12000 degree=40 samples=1, too tangled",
    "network=hub degree=3, no degree",
    "network=cluster degree=20, 19 at most",
    "genes=100000 samples=10000000, simulating"
  })
  void refusesImpossibleSettings(String text, String cause) {
    assertThatThrownBy(() -> GGM.generate(settings(GGM, text), 1))
        .isInstanceOf(BadInputException.class)
        .hasMessageContaining(cause);
  }
}
