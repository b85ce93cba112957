package org.grnbench.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.withinPercentage;

import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.CombinationSampler;
import org.grnbench.job.Seeds;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SpectralRadiusTest {
  @Test
  void krylovAgreesWithSquaringWhereManyModuliCrowdTheRim() {
    for (int seed = 0; seed < 4; seed++) {
      SparseMatrix matrix = random(300, 2 + 3 * seed, seed);
      double expected = SpectralRadius.SQUARING.compute(matrix, estimate -> {});
      assertRadius(SpectralRadius.KRYLOV, matrix, expected);
    }
  }

  @ParameterizedTest
  @EnumSource
  void findsAComplexPairAtAnyScale(SpectralRadius method) {
    for (double s : new double[] {1, 1e-200, 1e200}) {
      assertRadius(method, of(new double[][] {{3 * s, -4 * s}, {4 * s, 3 * s}}), 5 * s);
    }
  }

  @ParameterizedTest
  @EnumSource
  void aLongCycleHasTheGeometricMeanOfItsWeights(SpectralRadius method) {
    int n = 20_000;
    SparseMatrix.Builder cycle = new SparseMatrix.Builder(n);
    for (int i = 0; i < n; i++) {
      cycle.add(i, (i + 1) % n, i < n / 2 ? -9 : 0.25);
    }
    assertRadius(method, cycle.build(), 1.5);
  }

  /**
   * Two cycles of lengths n and n - 1, each with product a, give z^n = a z + a. The radius is its
   * positive root, whatever the weights along the way.
   */
  @ParameterizedTest
  @EnumSource(names = {"KRYLOV", "SQUARING"})
  void isNotFooledByPassingGrowthAlongAChain(SpectralRadius method) {
    int n = 200;
    for (int seed = 0; seed < 5; seed++) {
      double[] weights = Seeds.random(seed).doubles(n, 0, 5).toArray();
      SparseMatrix.Builder ring = new SparseMatrix.Builder(n);
      for (int i = 0; i < n; i++) {
        ring.add(i, (i + 1) % n, weights[i]);
      }
      ring.add(0, 2, weights[0] * weights[1]);
      double a = StatUtils.product(weights);
      double root = 1;
      for (int step = 0; step < 20; step++) {
        root = Math.pow(a * root + a, 1.0 / n);
      }
      assertRadius(method, ring.build(), root);
    }
  }

  /** A circulant I + c S has eigenvalues 1 + c w for each root of unity w. */
  @ParameterizedTest
  @EnumSource
  void partsCloselyPackedModuli(SpectralRadius method) {
    int n = 101;
    SparseMatrix.Builder ring = new SparseMatrix.Builder(n);
    for (int i = 0; i < n; i++) {
      ring.add(i, i, 1e-4);
      ring.add(i, (i + 1) % n, 1);
    }
    assertRadius(method, ring.build(), 1.0001);
  }

  /** The path graph is bipartite, with eigenvalues 2 cos(k pi / (n + 1)) of both signs. */
  @ParameterizedTest
  @EnumSource
  void handlesATieOfOppositeSigns(SpectralRadius method) {
    int n = 151;
    SparseMatrix.Builder path = new SparseMatrix.Builder(n);
    for (int i = 1; i < n; i++) {
      path.add(i, i - 1, 1);
      path.add(i - 1, i, 1);
    }
    assertRadius(method, path.build(), 2 * Math.cos(Math.PI / (n + 1)));
  }

  @ParameterizedTest
  @EnumSource
  void equalBlocksInAChainDoNotBlurTheAnswer(SpectralRadius method) {
    double[][] chain = {
      {0, 2, 7, 0, 0}, {2, 0, 0, 7, 0}, {0, 0, 0, 2, 7}, {0, 0, 2, 0, 0}, {0, 0, 0, 0, -2}
    };
    assertRadius(method, of(chain), 2);
    chain[4][4] = -3;
    assertRadius(method, of(chain), 3);
  }

  @ParameterizedTest
  @EnumSource
  void anAcyclicGraphHasRadiusZero(SpectralRadius method) {
    int n = 50_000;
    SparseMatrix.Builder path = new SparseMatrix.Builder(n);
    for (int i = 1; i < n; i++) {
      path.add(i - 1, i, 5);
    }
    path.add(n - 1, 0, 0);
    assertThat(method.compute(path.build(), estimate -> {})).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void cyclesThatCancelHaveRadiusZero(SpectralRadius method) {
    SparseMatrix matrix = of(new double[][] {{0, 1, 1}, {1, 0, 0}, {-1, 0, 0}});
    assertThat(method.compute(matrix, estimate -> {})).isZero();
  }

  @Test
  void refusesAValueThatIsNotFinite() {
    assertThatIllegalArgumentException()
        .isThrownBy(() -> SpectralRadius.of(of(new double[][] {{Double.NaN}})));
  }

  private static void assertRadius(SpectralRadius method, SparseMatrix matrix, double expected) {
    assertThat(method.compute(matrix, estimate -> {})).isCloseTo(expected, withinPercentage(1e-7));
  }

  private static SparseMatrix of(double[][] dense) {
    SparseMatrix.Builder matrix = new SparseMatrix.Builder(dense.length);
    for (int i = 0; i < dense.length; i++) {
      for (int j = 0; j < dense.length; j++) {
        matrix.add(i, j, dense[i][j]);
      }
    }
    return matrix.build();
  }

  private static SparseMatrix random(int n, int degree, long seed) {
    UniformRandomProvider random = Seeds.random(seed);
    CombinationSampler columns = new CombinationSampler(random, n, degree);
    SparseMatrix.Builder matrix = new SparseMatrix.Builder(n);
    for (int row = 0; row < n; row++) {
      for (int column : columns.sample()) {
        matrix.add(row, column, random.nextDouble(-5, 5));
      }
    }
    return matrix.build();
  }
}
