package org.grnbench.infer.cmi;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.grnbench.Reference;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Fits;
import org.grnbench.model.Expression;
import org.grnbench.model.Genes;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PathConsistencyTest {
  @ParameterizedTest
  @ValueSource(strings = {"p17-n100", "p44-n200", "p83-n50"})
  void matchesTheAuthorsCode(String folder) {
    for (String method : List.of("pcacmi", "cmi2ni")) {
      Estimate estimate = Fits.fit(method + " threshold=0.03 max-order=1000", Fits.input(folder));
      Map<String, Fits.Pair> pairs = Fits.pairs(estimate);
      List<String[]> rows = Reference.rows("coexpression/" + folder + "/" + method + "-0.03.csv");
      assertThat(pairs).hasSameSizeAs(rows);
      for (String[] row : rows) {
        Fits.Pair pair = Objects.requireNonNull(pairs.get(row[0] + "," + row[1]));
        assertThat(pair.score()).isCloseTo(Double.parseDouble(row[2]), within(1e-9));
        assertThat(pair.selected()).isEqualTo(row[3].equals("1"));
      }
      assertThat(estimate.figures())
          .containsEntry("order", Reference.scalar(folder, method + "-0.03.last_order"));
      assertThat(estimate.notes()).isEmpty();
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"pcacmi", "cmi2ni"})
  void denseDataReachBothBoundsAndSaySo(String method) {
    Estimate estimate = Fits.fit(method + " threshold=0.01", Fits.factors(50, 100, 1, 3, 1));
    assertThat(estimate.notes())
        .satisfiesExactly(
            note -> assertThat(note).contains("max-order=3"),
            note -> assertThat(note).contains("max-subsets"));
  }

  @Test
  void aNarrowedSearchKeepsMostEdgesOfTheFullOne() {
    Expression data = Fits.factors(40, 100, 1, 2, 1);
    var full = Fits.edges(Fits.fit("pcacmi max-subsets=1000000", data));
    var narrowed = Fits.edges(Fits.fit("pcacmi max-subsets=100", data));
    assertThat(full).hasSizeBetween(100, 700);
    assertThat(narrowed.keySet().stream().filter(full::containsKey).count())
        .isGreaterThan(full.size() * 9L / 10);
  }

  @ParameterizedTest
  @ValueSource(strings = {"pcacmi", "cmi2ni"})
  void duplicateGenesKeepTheirEdge(String method) {
    double[][] byGene = Fits.factors(5, 50, 1, 2, 1).byGene();
    byGene[1] = byGene[0];
    Estimate estimate = Fits.fit(method, Expression.ofGenes(Genes.numbered(5), byGene));
    assertThat(Objects.requireNonNull(Fits.edges(estimate).get("G1,G2")).score())
        .isCloseTo(-Math.log(1e-12) / 2, within(1e-3));
  }

  @Test
  void neverConditionsOnMoreThanTheSamplesAllow() {
    Estimate estimate = Fits.fit("pcacmi threshold=1e-6 max-order=9", Fits.noise(12, 5, 1));
    assertThat(estimate.figures()).containsEntry("order", 2.0);
  }
}
