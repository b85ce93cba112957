package org.grnbench.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.math3.linear.MatrixUtils;
import org.junit.jupiter.api.Test;

class DefinitenessTest {
  /** Commons Math finds the smallest eigenvalue, and a shift puts it just to one side of zero. */
  @Test
  void findsTheSignOfTheSmallestEigenvalue() {
    Random random = new Random(3);
    for (int trial = 0; trial < 60; trial++) {
      int n = 2 + random.nextInt(60);
      double[][] a = new double[n][n];
      for (int entry = 0; entry < 3 * n; entry++) {
        int i = random.nextInt(n);
        int j = random.nextInt(n);
        a[i][j] = random.nextGaussian();
        a[j][i] = a[i][j];
      }
      double[] values =
          new EigenDecomposition(MatrixUtils.createRealMatrix(a)).getRealEigenvalues();
      double wanted = (trial % 2 == 0 ? 1 : -1) * Math.pow(10, -random.nextInt(5));
      double shift = wanted - Arrays.stream(values).min().orElseThrow();
      for (int i = 0; i < n; i++) {
        a[i][i] += shift;
      }

      assertThat(Definiteness.isPositive(SparseMatrix.of(a)))
          .as("trial %d", trial)
          .isEqualTo(wanted > 0);
    }
  }
}
