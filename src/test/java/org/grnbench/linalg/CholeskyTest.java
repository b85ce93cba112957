package org.grnbench.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.ejml.dense.row.MatrixFeatures_DDRM;
import org.ejml.dense.row.NormOps_DDRM;
import org.ejml.dense.row.RandomMatrices_DDRM;
import org.grnbench.job.Job;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Matrices with known eigenvalues, and EJML's products and LU inverse, give the expectations. */
class CholeskyTest {
  private static final Job JOB = Job.onThreads(1);

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 13, 32, 33, 64, 97, 150})
  void factorsSolvesAndInverts(int n) {
    DMatrixRMaj a = withCondition(n, 100);
    double[][] l = lowerTriangle(a);
    assertThat(Cholesky.factor(l, n)).isTrue();
    assertThat(residual(l, a)).isLessThan(1e-14);
    assertThat(Cholesky.logDeterminant(l, n)).isCloseTo(-Math.log(100) * (n - 1) / 2, within(1e-9));

    DMatrixRMaj expected = a.copy();
    CommonOps_DDRM.invert(expected);
    DMatrixRMaj inverse = new DMatrixRMaj(Cholesky.inverse(l, n, JOB));
    assertThat(MatrixFeatures_DDRM.isIdentical(inverse, expected, 1e-10)).isTrue();
    assertThat(inverse.data).isEqualTo(CommonOps_DDRM.transpose(inverse, null).data);

    double[] x = new double[n];
    x[0] = 1;
    Cholesky.solve(l, x, n);
    assertThat(x).containsExactly(Arrays.copyOf(expected.data, n), within(1e-10));
  }

  @Test
  void staysAccurateWhenIllConditioned() {
    DMatrixRMaj a = withCondition(100, 1e11);
    double[][] l = lowerTriangle(a);
    assertThat(Cholesky.factor(l, 100)).isTrue();
    assertThat(residual(l, a)).isLessThan(1e-14);
    DMatrixRMaj inverse = new DMatrixRMaj(Cholesky.inverse(l, 100, JOB));
    assertThat(MatrixFeatures_DDRM.isIdentity(CommonOps_DDRM.mult(a, inverse, null), 1e-4))
        .isTrue();
  }

  @ParameterizedTest
  @ValueSource(ints = {10, 70})
  void touchesOnlyTheLeadingLowerTriangle(int n) {
    double[][] alone = lowerTriangle(withCondition(n, 100));
    double[][] padded = new double[n + 3][n + 3];
    for (int i = 0; i < padded.length; i++) {
      Arrays.fill(padded[i], Double.NaN);
      if (i < n) {
        System.arraycopy(alone[i], 0, padded[i], 0, i + 1);
      }
    }
    Cholesky.factor(alone, n);
    Cholesky.factor(padded, n);
    for (int i = 0; i < n; i++) {
      assertThat(padded[i]).startsWith(alone[i]);
      assertThat(Arrays.stream(padded[i]).skip(i + 1)).allMatch(x -> x.isNaN());
    }
    assertThat(Cholesky.inverse(padded, n, JOB)).isDeepEqualTo(Cholesky.inverse(alone, n, JOB));
  }

  @ParameterizedTest
  @ValueSource(ints = {5, 40, 97})
  void refusesWhatIsNotPositiveDefinite(int n) {
    for (double entry : new double[] {2, Double.NaN}) {
      double[][] a = lowerTriangle(withCondition(n, 100));
      a[n - 1][1] = entry;
      assertThat(Cholesky.factor(a, n)).isFalse();
    }
  }

  @Test
  void threadsDoNotChangeTheInverse() {
    int n = 600;
    Random random = new Random(1);
    double[][] l = new double[n][];
    for (int i = 0; i < n; i++) {
      l[i] = random.doubles(i + 1, -0.02, 0.02).toArray();
      l[i][i] = 1;
    }
    assertThat(
            Arrays.deepEquals(
                Cholesky.inverse(l, n, Job.onThreads(3)), Cholesky.inverse(l, n, JOB)))
        .isTrue();
  }

  /** Has the eigenvalues condition^(-i/n). */
  private static DMatrixRMaj withCondition(int n, double condition) {
    double[] eigenvalues = new double[n];
    Arrays.setAll(eigenvalues, i -> Math.pow(condition, -i / (double) n));
    return RandomMatrices_DDRM.symmetricWithEigenvalues(n, new Random(n), eigenvalues);
  }

  private static double[][] lowerTriangle(DMatrixRMaj a) {
    double[][] rows = new double[a.numRows][];
    Arrays.setAll(rows, i -> Arrays.copyOfRange(a.data, i * a.numCols, i * a.numCols + i + 1));
    return rows;
  }

  private static double residual(double[][] l, DMatrixRMaj a) {
    DMatrixRMaj square =
        new DMatrixRMaj(
            Arrays.stream(l).map(row -> Arrays.copyOf(row, l.length)).toArray(double[][]::new));
    DMatrixRMaj product = CommonOps_DDRM.multTransB(square, square, null);
    return NormOps_DDRM.normF(CommonOps_DDRM.subtract(product, a, null)) / NormOps_DDRM.normF(a);
  }
}
