package org.grnbench.infer.bayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Map;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Fits;
import org.grnbench.model.Expression;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SpikeSlabTest {
  /** The sums come from an independent prototype, whose eight chains kept within 0.05 of them. */
  @ParameterizedTest
  @CsvSource({"p17-n100, 15.39", "p44-n200, 41.37"})
  void expectsAsManyEdgesAsAnIndependentChain(String folder, double edges) {
    Estimate estimate = Fits.fit("spike-slab burn-in=500 draws=5000", Fits.input(folder));
    assertThat(Fits.pairs(estimate).values().stream().mapToDouble(Fits.Pair::score).sum())
        .isCloseTo(edges, within(0.15));
  }

  @ParameterizedTest
  @CsvSource({"17, 20", "17, 200", "100, 20", "100, 200"})
  void selectsNextToNothingOnNoise(int genes, int samples) {
    long selected = 0;
    for (int seed = 0; seed < 5; seed++) {
      selected += Fits.fit("spike-slab", Fits.noise(genes, samples, seed)).pairs().selectedCount();
    }
    assertThat(selected).isLessThanOrEqualTo(1);
  }

  @Test
  void findsAChainWhoseEvidenceWouldOverflow() {
    Expression data = Fits.noise(5, 20_000, 1);
    double[][] x = data.byGene();
    for (int s = 0; s < data.sampleCount(); s++) {
      x[3][s] -= 2 * x[1][s];
      x[0][s] += x[3][s];
    }
    Map<String, Fits.Pair> edges = Fits.edges(Fits.fit("spike-slab", data));
    assertThat(edges).containsOnlyKeys("G1,G4", "G2,G4");
    // The precision has diagonal 1, 5 and 2 for G1, G2 and G4, and entries -1 and 2.
    assertThat(edges.get("G1,G4").weight()).isCloseTo(1 / Math.sqrt(2), within(0.02));
    assertThat(edges.get("G2,G4").weight()).isCloseTo(-2 / Math.sqrt(10), within(0.02));
  }

  @ParameterizedTest
  @CsvSource({"2, 3", "2, 500", "60, 3", "30, 500"})
  void duplicateGenesGiveProbabilities(int genes, int samples) {
    Expression data = Fits.noise(genes, samples, 1);
    for (int g = 0; g < genes; g += 3) {
      data.byGene()[g] = data.byGene()[1];
    }
    assertThat(Fits.pairs(Fits.fit("spike-slab", data)).values())
        .allMatch(pair -> pair.score() >= 0 && pair.score() <= 1 && Math.abs(pair.weight()) <= 1);
  }
}
