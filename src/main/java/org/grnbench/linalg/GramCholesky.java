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
  public static final int MOST_TABULATED = 400;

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
      gather(picks, i);
      solution[i] = Vectors.dot(columns[picks[i]], y, length);
    }
    for (int j = 0; j < count; j++) {
      if (!(lower[j][j] > SMALLEST_PIVOT)) {
        return super.factor(picks, count, y);
      }
      eliminate(j, count);
    }
    return count;
  }

  /** Copies row i of X'X, as far as its diagonal. */
  private void gather(int[] picks, int i) {
    double[] row = lower[i];
    if (gram == null) {
      for (int j = 0; j <= i; j++) {
        row[j] = Vectors.dot(columns[picks[i]], columns[picks[j]], length);
      }
    } else {
      double[] products = gram[picks[i]];
      for (int j = 0; j <= i; j++) {
        row[j] = products[picks[j]];
      }
    }
  }

  /** Subtracts multiples of row j from the rows below it, in X'X and in X'y alike. */
  private void eliminate(int j, int count) {
    double inverse = 1 / lower[j][j];
    double[] column = scratch;
    for (int i = j + 1; i < count; i++) {
      double[] row = lower[i];
      column[i] = row[j];
      double multiple = row[j] * inverse;
      row[j] = multiple;
      solution[i] -= multiple * solution[j];
      for (int t = j + 1; t <= i; t++) {
        row[t] -= multiple * column[t];
      }
    }
    solution[j] *= inverse;
    inversePivots[j] = inverse;
    positions[j] = j;
  }
}
