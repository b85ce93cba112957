package org.grnbench.simulate;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.apache.commons.math3.linear.RealMatrix;
import org.apache.commons.rng.UniformRandomProvider;
import org.grnbench.Reference;
import org.grnbench.job.Seeds;
import org.grnbench.model.BadInputException;
import org.grnbench.model.Expression;
import org.grnbench.model.Network;
import org.grnbench.simulate.GaussianModel.Floor;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class GaussianModelTest {
  /** The weights list published edges, so they lie beside the published data. */
  @ParameterizedTest
  @CsvSource({"p17-n100, 1", "p44-n200, 1.1", "p83-n50, 1.1"})
  void hasTheCovarianceOfTheAuthorsGenerator(String folder, double diagonal) throws IOException {
    Path weights = Reference.published("../reference/coexpression/" + folder + "/truth.csv");
    Expression sigma = Reference.expression("coexpression/" + folder + "/sigma.csv");
    List<Network.Edge> edges = new ArrayList<>();
    for (String line : Files.readAllLines(weights).stream().skip(1).toList()) {
      String[] row = line.split(",", -1);
      edges.add(
          new Network.Edge(
              sigma.genes().indexOf(row[0]),
              sigma.genes().indexOf(row[1]),
              Double.parseDouble(row[2])));
    }
    Network graph = new Network(sigma.genes(), false, edges);
    RealMatrix covariance = covariance(new GaussianModel(graph, Floor.POSITIVE, diagonal));
    for (int g = 0; g < sigma.geneCount(); g++) {
      assertThat(covariance.getRow(g)).containsExactly(sigma.byGene()[g], within(1e-10));
    }
  }

  @ParameterizedTest
  @EnumSource
  void drawsHaveUnitVarianceAndTheStatedPartialCorrelations(Topology topology) {
    GaussianModel model = new GaussianModel(weighted(topology, 150), Floor.SIGNED, Double.NaN);
    RealMatrix covariance = covariance(model);
    double[][] precision = MatrixUtils.inverse(covariance).getData();
    double[][] stated = scaledPrecision(model).getData();
    for (int i = 0; i < stated.length; i++) {
      assertThat(covariance.getEntry(i, i)).isCloseTo(1, within(1e-11));
      double[] row = new double[stated.length];
      for (int j = 0; j < row.length; j++) {
        row[j] = precision[i][j] / Math.sqrt(precision[i][i] * precision[j][j]);
      }
      assertThat(row).containsExactly(stated[i], within(1e-10));
    }
  }

  @ParameterizedTest
  @EnumSource
  void theDiagonalRisesOnlyAsFarAsNeeded(Topology topology) {
    GaussianModel model = new GaussianModel(weighted(topology, 150), Floor.POSITIVE, Double.NaN);
    double[] eigenvalues = new EigenDecomposition(scaledPrecision(model)).getRealEigenvalues();
    double ofB = model.diagonal() * (Arrays.stream(eigenvalues).min().orElseThrow() - 1);
    assertThat(model.diagonal()).isCloseTo(Math.max(1, 0.05 - ofB), within(1e-10));
  }

  @Test
  void theFloorLosesTheSignUnlessAskedToKeepIt() {
    Network dense = weighted(Topology.CLUSTER, 100);
    assertThat(new GaussianModel(dense, Floor.POSITIVE, 2).truth().edges())
        .extracting(Network.Edge::weight)
        .contains(-0.05)
        .doesNotContain(0.05);
    assertThat(new GaussianModel(dense, Floor.SIGNED, 2).truth().edges())
        .extracting(Network.Edge::weight)
        .contains(-0.05, 0.05);
  }

  @ParameterizedTest
  @EnumSource
  void refusesADiagonalThatIsTooSmall(Topology topology) {
    assertThatThrownBy(() -> new GaussianModel(weighted(topology, 60), Floor.POSITIVE, 0.3))
        .isInstanceOf(BadInputException.class)
        .hasMessageContainingAll("diagonal=0.3", "more than");
  }

  private static Network weighted(Topology topology, int genes) {
    UniformRandomProvider random = Seeds.random(3);
    Network graph = topology.draw(genes, topology.defaultDegree, random);
    List<Network.Edge> edges = new ArrayList<>();
    for (Network.Edge edge : graph.edges()) {
      edges.add(new Network.Edge(edge.source(), edge.target(), random.nextDouble(-1, 1)));
    }
    return new Network(graph.genes(), false, edges);
  }

  /** Draws are M z for a matrix M, so their covariance is M M'. */
  private static RealMatrix covariance(GaussianModel model) {
    double[][] m = MatrixUtils.createRealIdentityMatrix(model.truth().genes().size()).getData();
    model.correlate(m);
    return MatrixUtils.createRealMatrix(m).multiply(MatrixUtils.createRealMatrix(m).transpose());
  }

  private static RealMatrix scaledPrecision(GaussianModel model) {
    RealMatrix omega = MatrixUtils.createRealIdentityMatrix(model.truth().genes().size());
    for (Network.Edge edge : model.truth().edges()) {
      omega.setEntry(edge.source(), edge.target(), -edge.weight());
      omega.setEntry(edge.target(), edge.source(), -edge.weight());
    }
    return omega;
  }
}
