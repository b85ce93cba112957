package org.grnbench.linalg;

import org.grnbench.job.Job;

/** The factorisation A = L L' of a positive definite matrix, in the leading n rows and columns. */
public final class Cholesky {
  private Cholesky() {}

  /**
   * Overwrites the lower triangle of {@code a} with L, and neither reads nor writes the rest.
   * Returns false, leaving it half done, if the matrix is not positive definite.
   */
  public static boolean factor(double[][] a, int n) {
    for (int i = 0; i < n; i++) {
      double[] row = a[i];
      solveLower(a, row, i);
      double pivot = row[i] - Vectors.dot(row, row, i);
      if (!(pivot > 0)) {
        return false;
      }
      row[i] = Math.sqrt(pivot);
    }
    return true;
  }

  /** Overwrites {@code b} with the solution of L x = b. */
  public static void solveLower(double[][] l, double[] b, int n) {
    for (int i = 0; i < n; i++) {
      b[i] = (b[i] - Vectors.dot(l[i], b, i)) / l[i][i];
    }
  }

  /** Overwrites {@code b} with the solution of L' x = b. */
  public static void solveUpper(double[][] l, double[] b, int n) {
    for (int i = n - 1; i >= 0; i--) {
      b[i] /= l[i][i];
      Vectors.axpy(-b[i], l[i], b, i);
    }
  }

  /** Overwrites {@code b} with the solution of A x = b. */
  public static void solve(double[][] l, double[] b, int n) {
    solveLower(l, b, n);
    solveUpper(l, b, n);
  }

  public static double logDeterminant(double[][] l, int n) {
    double sum = 0;
    for (int i = 0; i < n; i++) {
      sum += Math.log(l[i][i]);
    }
    return 2 * sum;
  }

  /** Returns the inverse of A, which is the Gram matrix of the columns of the inverse of L. */
  public static double[][] inverse(double[][] l, int n, Job job) {
    double[][] columns = new double[n][n];
    job.forEach(
        "inverse",
        n,
        () ->
            j -> {
              double[] x = columns[j];
              x[j] = 1 / l[j][j];
              for (int i = j + 1; i < n; i++) {
                x[i] = -Vectors.dot(l[i], x, j, i) / l[i][i];
              }
            });
    return Gram.of(columns, n, job);
  }
}
