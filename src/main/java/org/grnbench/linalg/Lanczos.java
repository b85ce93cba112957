package org.grnbench.linalg;

import java.util.Arrays;
import org.apache.commons.rng.UniformRandomProvider;
import org.grnbench.job.Seeds;

/**
 * The smallest eigenvalue of a sparse symmetric matrix, by Lanczos's recurrence (1950). The vectors
 * are not kept orthogonal: that only repeats eigenvalues that have already converged.
 */
public final class Lanczos {
  private static final int MOST_STEPS = 4000;
  private static final int STEPS_BETWEEN_CHECKS = 16;
  private static final double TOLERANCE = 1e-13;

  private Lanczos() {}

  /** Returns the estimate, which falls towards the eigenvalue, once it has stopped moving. */
  public static double smallestEigenvalue(SparseMatrix matrix) {
    int n = matrix.size();
    UniformRandomProvider random = Seeds.random(n);
    double[][] vectors = new double[3][n];
    Arrays.setAll(vectors[0], i -> random.nextDouble() - 0.5);
    double[] diagonal = new double[MOST_STEPS];
    double[] beside = new double[MOST_STEPS + 1];
    double length = Math.sqrt(Vectors.dot(vectors[0], vectors[0], n));
    double bound = 0;
    double smallest = Double.POSITIVE_INFINITY;
    for (int k = 0; k < MOST_STEPS; k++) {
      double[] v = vectors[k % 3];
      double[] w = vectors[(k + 1) % 3];
      Vectors.scale(1 / length, v, n);
      matrix.multiply(v, w);
      Vectors.axpy(-beside[k], vectors[(k + 2) % 3], w, n);
      diagonal[k] = Vectors.dot(v, w, n);
      Vectors.axpy(-diagonal[k], v, w, n);
      length = Math.sqrt(Vectors.dot(w, w, n));
      beside[k + 1] = length;
      bound = Math.max(bound, beside[k] + Math.abs(diagonal[k]) + length);
      boolean exhausted = length <= TOLERANCE * bound;
      if (exhausted || (k + 1) % STEPS_BETWEEN_CHECKS == 0) {
        double before = smallest;
        smallest = bisect(diagonal, beside, k + 1, bound);
        if (exhausted || before - smallest <= TOLERANCE * bound) {
          break;
        }
      }
    }
    return smallest;
  }

  /** A shift lies below every eigenvalue of the tridiagonal T if T - shift has positive pivots. */
  private static double bisect(double[] diagonal, double[] beside, int size, double bound) {
    double low = -bound;
    double high = bound;
    while (high - low > 4 * Math.ulp(bound)) {
      double shift = (low + high) / 2;
      double pivot = 1;
      for (int k = 0; k < size && pivot > 0; k++) {
        pivot = diagonal[k] - shift - beside[k] * beside[k] / pivot;
      }
      if (pivot > 0) {
        low = shift;
      } else {
        high = shift;
      }
    }
    return high;
  }
}
