package org.grnbench.bench;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.math3.linear.Array2DRowRealMatrix;
import org.apache.commons.math3.linear.EigenDecomposition;
import org.apache.commons.rng.UniformRandomProvider;
import org.grnbench.job.Seeds;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.Vectors;
import org.netlib.lapack.Dgeev;
import org.netlib.util.intW;

/** Spectral radii by routes that share no step with the product's: two rivals, and a check. */
final class OtherRadii {
  private static final int BLOCK = 8;
  private static final int PRODUCTS_PER_ROUND = 16;
  private static final int MOST_ROUNDS = 5000;

  private OtherRadii() {}

  /** Commons Math finds the eigenvectors too, and has no way to leave them out. */
  static double byCommonsMath(double[][] matrix) {
    EigenDecomposition eigen = new EigenDecomposition(new Array2DRowRealMatrix(matrix, false));
    return largestModulus(eigen.getRealEigenvalues(), eigen.getImagEigenvalues());
  }

  /** LAPACK's dgeev in netlib's Java translation. It reads rows as columns, which does no harm. */
  static double byNetlib(double[][] matrix) {
    int n = matrix.length;
    double[] a = new double[Math.multiplyExact(n, n)];
    for (int i = 0; i < n; i++) {
      System.arraycopy(matrix[i], 0, a, i * n, n);
    }
    double[] real = new double[n];
    double[] imaginary = new double[n];
    double[] unused = new double[1];
    double[] work = new double[64 * n];
    intW info = new intW(0);
    Dgeev.dgeev(
        "N",
        "N",
        n,
        a,
        0,
        n,
        real,
        0,
        imaginary,
        0,
        unused,
        0,
        1,
        unused,
        0,
        1,
        work,
        0,
        work.length,
        info);
    return info.val == 0 ? largestModulus(real, imaginary) : Double.NaN;
  }

  /** Power iteration on a block of vectors, until its largest Ritz value stands still. */
  static double bySubspaceIteration(SparseMatrix matrix) {
    int n = matrix.size();
    UniformRandomProvider random = Seeds.random(0);
    double[][] block = new double[BLOCK][];
    Arrays.setAll(block, b -> random.doubles(n, -1, 1).toArray());
    double[] product = new double[n];
    double[][] projected = new double[BLOCK][BLOCK];
    double radius = 0;
    for (int round = 0, still = 0; round < MOST_ROUNDS; round++) {
      for (int b = 0; b < BLOCK; b++) {
        for (int k = 0; k < PRODUCTS_PER_ROUND; k += 2) {
          matrix.multiply(block[b], product);
          matrix.multiply(product, block[b]);
        }
        orthonormalize(block, b);
      }
      for (int b = 0; b < BLOCK; b++) {
        matrix.multiply(block[b], product);
        Arrays.setAll(projected[b], c -> Vectors.dot(block[c], product, n));
      }
      double before = radius;
      radius = byNetlib(projected);
      still = Math.abs(radius - before) <= 1e-11 * radius ? still + 1 : 0;
      if (still == 3) {
        return radius;
      }
    }
    throw new IllegalStateException("the check on the spectral radius did not converge");
  }

  private static void orthonormalize(double[][] block, int b) {
    double[] x = block[b];
    for (int c = 0; c < 2 * b; c++) {
      Vectors.axpy(-Vectors.dot(block[c % b], x, x.length), block[c % b], x, x.length);
    }
    Vectors.scale(1 / Math.sqrt(Vectors.dot(x, x, x.length)), x, x.length);
  }

  private static double largestModulus(double[] real, double[] imaginary) {
    return IntStream.range(0, real.length)
        .mapToDouble(i -> Math.hypot(real[i], imaginary[i]))
        .max()
        .orElseThrow();
  }
}
