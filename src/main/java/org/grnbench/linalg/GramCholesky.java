package org.grnbench.linalg;

import org.grnbench.job.Job;
import org.jspecify.annotations.Nullable;

/**
 * {@link LeastSquares} by the Cholesky factorisation X'X = L D L'. The normal equations square the
 * condition number and cannot tell a dependent column from a nearly dependent one, so such fits go
 * to {@link HouseholderQr}, and the two agree on every rank.
 */
public final class GramCholesky extends HouseholderQr {
  private static final double SMALLEST_PIVOT = 1e-8;

  /** With more columns, most entries of the Gram matrix would never be read. */
  public static final int MOST_TABULATED = 600;

  private final double @Nullable [][] gram;

  /** Takes what {@link #share} returned for these columns; any number of solvers may read it. */
  public GramCholesky(double[][] columns, int length, double @Nullable [][] gram) {
    super(columns, length);
    this.gram = gram;
  }

  /** Returns the Gram matrix, or null if it is cheaper to form each entry when it is wanted. */
  public static double @Nullable [][] share(double[][] columns, int length, Job job) {
    return columns.length <= MOST_TABULATED ? Gram.of(columns, length, job.inner()) : null;
  }

  @Override
  int factor(int[] picks, int count, double[] y) {
    if (count > length) {
      return super.factor(picks, count, y);
    }
    for (int i = 0; i < count; i++) {
      solution[i] = Vectors.dot(columns[picks[i]], y, length);
      positions[i] = i;
    }
    for (int i = 0; i < count; i++) {
      double pivot =
          gram == null
              ? addRow(i, products(picks, i), positions)
              : addRow(i, gram[picks[i]], picks);
      if (!(pivot > SMALLEST_PIVOT)) {
        return super.factor(picks, count, y);
      }
    }
    return count;
  }

  /** Forms row i of X'X as far as its diagonal, in the place of that row of L. */
  private double[] products(int[] picks, int i) {
    double[] row = lower[i];
    for (int j = 0; j <= i; j++) {
      row[j] = Vectors.dot(columns[picks[i]], columns[picks[j]], length);
    }
    return row;
  }

  /**
   * Finds row i of L, D and z from entries {@code products[at[j]]} of X'X, and returns its pivot.
   * With u_j = L_ij D_j, u_j = X'X_ij - sum over t below j of u_t L_jt, so sums stay in registers.
   */
  private double addRow(int i, double[] products, int[] at) {
    double[] row = lower[i];
    double[] u = scratch;
    double pivot = products[at[i]];
    double z = solution[i];
    for (int j = 0; j < i; j++) {
      double[] above = lower[j];
      double sum = products[at[j]];
      for (int t = 0; t < j; t++) {
        sum -= u[t] * above[t];
      }
      double multiple = sum * inversePivots[j];
      u[j] = sum;
      row[j] = multiple;
      pivot -= multiple * sum;
      z -= sum * solution[j];
    }
    inversePivots[i] = 1 / pivot;
    solution[i] = z * inversePivots[i];
    return pivot;
  }
}
