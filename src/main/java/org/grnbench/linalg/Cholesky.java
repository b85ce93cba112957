package org.grnbench.linalg;

import static org.grnbench.linalg.PackedMatrix.BAND;

import java.util.Arrays;
import java.util.Collections;
import java.util.stream.IntStream;
import org.grnbench.job.Job;

/**
 * The factorisation A = L L' of a positive definite matrix, in the leading n rows and columns.
 *
 * <p>Large factors and inverses are made a block of columns at a time, so that nearly all the
 * arithmetic is in matrix products.
 */
public final class Cholesky {
  private static final int BLOCK = 32;
  private static final int[] IN_ORDER = IntStream.range(0, BLOCK).toArray();

  private Cholesky() {}

  /**
   * Overwrites the lower triangle of {@code a} with L, and neither reads nor writes the rest.
   * Returns false, leaving it half done, if the matrix is not positive definite.
   */
  public static boolean factor(double[][] a, int n) {
    return n <= BLOCK ? factorByRows(a, n) : factorByBlocks(a, n);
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

  /**
   * Returns the whole, exactly symmetric inverse Z of A.
   *
   * <p>Z L is upper triangular with diagonal 1 / L_jj, which gives each row of Z from those below
   * it in n^3 / 3 products in all. Indices are reversed meanwhile, so that the known part of Z is a
   * leading block.
   */
  public static double[][] inverse(double[][] l, int n, Job job) {
    double[][] z = new double[n][n];
    double[][] columns = new double[Math.min(BLOCK, n)][n];
    double[][] products = new double[n][columns.length];
    for (int from = 0; from < n; from += BLOCK) {
      job.step("inverse", from, n);
      int width = Math.min(BLOCK, n - from);
      for (int k = 0; k < from + width; k++) {
        double[] row = l[n - 1 - k];
        for (int t = Math.max(0, k - from); t < width; t++) {
          columns[t][k] = row[n - 1 - from - t];
        }
      }
      multiplyLeading(z, from, PackedMatrix.ofColumns(columns, from), products, job);
      extendInverse(z, from, width, columns, products);
    }
    job.step("inverse", n, n);
    reverse(z);
    return z;
  }

  private static boolean factorByRows(double[][] a, int n) {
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

  /** Each block of columns loses the product of the columns to its left, and is then factored. */
  private static boolean factorByBlocks(double[][] a, int n) {
    double[][] products = new double[n][BLOCK];
    double[][] columns = new double[BLOCK][n];
    for (int from = 0; from < n; from += BLOCK) {
      int width = Math.min(BLOCK, n - from);
      PackedMatrix left = PackedMatrix.ofColumns(Arrays.copyOfRange(a, from, from + width), from);
      for (int i = from; i < n && from > 0; i += BAND) {
        left.multiply(a, i, Math.min(i + BAND, n), 0, products, i);
      }
      for (int i = from; i < n; i++) {
        for (int t = 0; t < Math.min(width, i - from + 1); t++) {
          columns[t][i - from] = a[i][from + t] - products[i][t];
        }
      }
      if (!factorColumns(columns, width, n - from)) {
        return false;
      }
      for (int i = from; i < n; i++) {
        for (int t = 0; t < Math.min(width, i - from + 1); t++) {
          a[i][from + t] = columns[t][i - from];
        }
      }
    }
    return true;
  }

  /** Factors a tall block, held as its columns so that the long loops run along arrays. */
  private static boolean factorColumns(double[][] columns, int width, int height) {
    double[] weights = new double[width];
    for (int t = 0; t < width; t++) {
      double[] column = columns[t];
      for (int s = 0; s < t; s++) {
        weights[s] = -columns[s][t];
      }
      Vectors.addRows(columns, IN_ORDER, weights, t, column, column, height);
      if (!(column[t] > 0)) {
        return false;
      }
      Arrays.fill(column, 0, t, 0);
      Vectors.scale(1 / Math.sqrt(column[t]), column, height);
    }
    return true;
  }

  private static void multiplyLeading(
      double[][] z, int rows, PackedMatrix right, double[][] out, Job job) {
    Job bands = rows < 8 * BAND ? job.inner() : job.silent();
    bands.forEach(
        "inverse",
        (rows + BAND - 1) / BAND,
        () -> b -> right.multiply(z, b * BAND, Math.min((b + 1) * BAND, rows), 0, out, b * BAND));
  }

  /**
   * Adds a block of rows and columns to Z. With c the column of L that belongs to row j, Z_ji = ([i
   * = j] / c_j - sum over k below j of c_k Z_ki) / c_j; {@code products} has the terms whose k and
   * i both lie before the block.
   */
  private static void extendInverse(
      double[][] z, int from, int width, double[][] columns, double[][] products) {
    double[][] block = Arrays.copyOfRange(z, from, from + width);
    for (int i = 0; i < from; i++) {
      for (int t = 0; t < width; t++) {
        block[t][i] = products[i][t];
      }
    }
    for (int t = 0; t < width; t++) {
      int j = from + t;
      double[] c = columns[t];
      double[] row = block[t];
      Vectors.addRows(block, IN_ORDER, Arrays.copyOfRange(c, from, j), t, row, row, from);
      Vectors.scale(-1 / c[j], row, from);
      for (int i = from; i < j; i++) {
        row[i] = -Vectors.dot(c, z[i], j) / c[j];
        z[i][j] = row[i];
      }
      row[j] = (1 / c[j] - Vectors.dot(c, row, j)) / c[j];
    }
    for (int i = 0; i < from; i++) {
      for (int t = 0; t < width; t++) {
        z[i][from + t] = block[t][i];
      }
    }
  }

  private static void reverse(double[][] z) {
    Collections.reverse(Arrays.asList(z));
    for (double[] row : z) {
      for (int i = 0, j = row.length - 1; i < j; i++, j--) {
        double first = row[i];
        row[i] = row[j];
        row[j] = first;
      }
    }
  }
}
