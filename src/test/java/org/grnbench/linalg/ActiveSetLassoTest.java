package org.grnbench.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.Random;
import org.apache.commons.math3.stat.correlation.PearsonsCorrelation;
import org.junit.jupiter.api.Test;

class ActiveSetLassoTest {
  /** H is singular in some trials, has twin columns in some, and is far from diagonal in most. */
  @Test
  void meetsTheOptimalityConditionsFarBelowSinglePrecision() {
    Random random = new Random(5);
    for (int trial = 0; trial < 48; trial++) {
      int p = 3 + random.nextInt(200);
      double[][] h = correlations(p, 10 + random.nextInt(150), trial % 4, trial % 3 == 0, random);
      DenseLasso problem = new DenseLasso(h, new double[p]);
      ActiveSetLasso lasso = new ActiveSetLasso(p);
      SparseVector b = new SparseVector();
      for (int solve = 0; solve < 3; solve++) {
        double size = 0.01 * Math.pow(40, random.nextDouble());
        double[] penalties = random.doubles(p, size, 2 * size).toArray();
        double tolerance = Math.pow(10, -3 - random.nextInt(10));
        problem.pose(h[0], penalties, 0);

        double breach =
            solve == 1 ? lasso.resume(problem, tolerance, b) : lasso.solve(problem, tolerance, b);

        assertThat(breach).as("trial %d", trial).isLessThanOrEqualTo(tolerance);
        assertThat(breach(h, penalties, b)).as("trial %d", trial).isCloseTo(breach, within(1e-14));
      }
    }
  }

  private static double[][] correlations(
      int p, int n, double loading, boolean twins, Random random) {
    double[][] x = new double[n][p];
    for (double[] sample : x) {
      double shared = loading * random.nextGaussian();
      Arrays.setAll(sample, k -> shared + random.nextGaussian());
      if (twins) {
        sample[2] = sample[1];
      }
    }
    return new PearsonsCorrelation(x).getCorrelationMatrix().getData();
  }

  private static double breach(double[][] h, double[] penalties, SparseVector b) {
    double[] dense = new double[h.length];
    for (int t = 0; t < b.size(); t++) {
      dense[b.index(t)] = b.value(t);
    }
    assertThat(dense[0]).isZero();
    double largest = 0;
    for (int k = 1; k < h.length; k++) {
      double gradient = h[0][k] - b.dot(h[k]);
      largest =
          Math.max(
              largest,
              dense[k] == 0
                  ? Math.abs(gradient) - penalties[k]
                  : Math.abs(gradient - penalties[k] * Math.signum(dense[k])));
    }
    return largest;
  }
}
