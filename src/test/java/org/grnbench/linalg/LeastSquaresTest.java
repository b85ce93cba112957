package org.grnbench.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.ArrayRealVector;
import org.apache.commons.math3.linear.SingularValueDecomposition;
import org.grnbench.job.Job;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class LeastSquaresTest {
  enum Variant {
    QR,
    TABULATED,
    UNTABULATED;

    LeastSquares on(double[][] columns) {
      int n = columns[0].length;
      return this == QR
          ? new HouseholderQr(columns, n)
          : new GramCholesky(
              columns, n, this == TABULATED ? Gram.of(columns, n, Job.onThreads(1)) : null);
    }
  }

  private final Random random = new Random(11);

  @ParameterizedTest
  @EnumSource
  void agreesWithTheSingularValueDecomposition(Variant variant) {
    for (int rows : new int[] {23, 40, 74, 80, 207}) {
      double[][] columns = columns(30, rows);
      LeastSquares solver = variant.on(columns);
      for (int count : new int[] {3, 1, 10, 2, 19, 4, 5, 6, 7, 8, 9, 15, 16, 17}) {
        int[] picks = random.ints(0, 30).distinct().limit(count).toArray();
        double[] y = columns(1, rows)[0];
        double[][] picked = IntStream.of(picks).mapToObj(j -> columns[j]).toArray(double[][]::new);
        var x = new Array2DRowRealMatrix(picked).transpose();
        var b = new SingularValueDecomposition(x).getSolver().solve(new ArrayRealVector(y));
        var expected = new ArrayRealVector(y).subtract(x.operate(b));
        double[] residual = new double[rows];
        solver.fit(picks, count, y);
        assertThat(solver.residual(residual))
            .isCloseTo(expected.dotProduct(expected), within(1e-12));
        assertThat(residual).containsExactly(expected.toArray(), within(1e-12));
        assertThat(coefficients(solver, count)).containsExactly(b.toArray(), within(1e-10));
      }
    }
  }

  @ParameterizedTest
  @EnumSource
  void anExactFitLeavesOnlyRoundingHoweverAlikeTheColumns(Variant variant) {
    for (double gap = 1; gap > 1e-9; gap /= 10) {
      double[][] columns = columns(4, 40);
      columns[2] = unit(mix(columns[0], gap, columns[2]));
      LeastSquares solver = variant.on(columns);
      solver.fit(new int[] {0, 1, 2, 3}, 4, unit(mix(columns[2], 0.5, columns[1])));
      assertThat(solver.rank()).isEqualTo(4);
      assertThat(solver.residual(new double[40])).as("gap %s", gap).isLessThan(1e-22);
    }
  }

  @ParameterizedTest
  @EnumSource
  void dependentColumnsGetZeroAndAddNoRank(Variant variant) {
    double[][] columns = columns(6, 20);
    columns[0] = new double[20];
    columns[3] = unit(mix(columns[1], 2, columns[2]));
    columns[4] = columns[1];
    LeastSquares solver = variant.on(columns);
    solver.fit(
        new int[] {0, 1, 2, 3, 4, 5}, 6, mix(mix(columns[1], 3, columns[2]), -2, columns[5]));
    assertThat(solver.rank()).isEqualTo(3);
    assertThat(coefficients(solver, 6))
        .containsExactly(new double[] {0, 1, 3, 0, 0, -2}, within(1e-12));
    assertThat(solver.lossWithout(3)).isZero();
  }

  @ParameterizedTest
  @EnumSource
  void takesNoColumnsAndMoreColumnsThanRows(Variant variant) {
    LeastSquares solver = variant.on(columns(9, 4));
    double[] y = {1, 2, 3, 4};
    solver.fit(new int[0], 0, y);
    assertThat(solver.residual(new double[4])).isEqualTo(30);
    solver.fit(IntStream.range(0, 9).toArray(), 9, y);
    assertThat(solver.rank()).isEqualTo(4);
    assertThat(solver.residual(new double[4])).isLessThan(1e-24);
  }

  @ParameterizedTest
  @EnumSource
  void theLossWithoutAColumnIsThatOfARefit(Variant variant) {
    LeastSquares solver = variant.on(columns(7, 30));
    double[] y = columns(1, 30)[0];
    for (int dropped = 0; dropped < 7; dropped++) {
      int gone = dropped;
      solver.fit(IntStream.range(0, 7).toArray(), 7, y);
      double predicted = solver.residual(new double[30]) + solver.lossWithout(dropped);
      solver.fit(IntStream.range(0, 7).filter(j -> j != gone).toArray(), 6, y);
      assertThat(solver.residual(new double[30])).isCloseTo(predicted, within(1e-13));
    }
  }

  private double[][] columns(int count, int rows) {
    double[][] columns = new double[count][];
    Arrays.setAll(columns, j -> unit(random.doubles(rows, -1, 1).toArray()));
    return columns;
  }

  private static double[] coefficients(LeastSquares solver, int count) {
    return IntStream.range(0, count).mapToDouble(solver::coefficient).toArray();
  }

  private static double[] mix(double[] x, double a, double[] y) {
    return new ArrayRealVector(x).combine(1, a, new ArrayRealVector(y)).toArray();
  }

  private static double[] unit(double[] x) {
    return new ArrayRealVector(x).unitVector().toArray();
  }
}
