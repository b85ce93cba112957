package org.grnbench.linalg;

import java.util.function.DoubleConsumer;
import org.ejml.data.Complex_F64;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.jspecify.annotations.Nullable;

/** The logarithm of a spectral radius by the two methods that hold the whole matrix. */
final class DenseRadius {
  /** After j squarings the error is the logarithm of a condition number, over 2^j. */
  private static final int SQUARINGS = 40;

  private DenseRadius() {}

  static double byEigenvalues(CyclicProduct product, DoubleConsumer estimates) {
    double[][] dense = new double[product.size()][product.size()];
    double logScale = product.toDense(dense);
    Complex_F64 dominant = dominantEigenvalue(new DMatrixRMaj(dense));
    return dominant == null
        ? bySquaring(product, estimates)
        : logScale + Math.log(dominant.getMagnitude());
  }

  /** Gelfand's formula: the radius is the limit of |P^k|^(1/k), here for k = 1, 2, 4 and so on. */
  static double bySquaring(CyclicProduct product, DoubleConsumer estimates) {
    int n = product.size();
    double[][] power = new double[n][n];
    double logRadius = product.toDense(power);
    for (int j = 0; ; j++) {
      double squares = 0;
      for (double[] row : power) {
        squares += Vectors.dot(row, row, n);
      }
      logRadius += Math.scalb(Math.log(squares), -j - 1);
      if (j == SQUARINGS || squares == 0) {
        return logRadius;
      }
      estimates.accept(logRadius);
      for (double[] row : power) {
        Vectors.scale(1 / Math.sqrt(squares), row, n);
      }
      power = PackedMatrix.ofRows(power, n).multiply(power);
    }
  }

  /** Returns an eigenvalue of greatest modulus, or null if the QR iteration fails. */
  static @Nullable Complex_F64 dominantEigenvalue(DMatrixRMaj matrix) {
    EigenDecomposition_F64<DMatrixRMaj> solver =
        DecompositionFactory_DDRM.eig(matrix.numRows, false, false);
    if (!solver.decompose(matrix)) {
      return null;
    }
    Complex_F64 dominant = solver.getEigenvalue(0);
    for (int i = 1; i < matrix.numRows; i++) {
      if (solver.getEigenvalue(i).getMagnitude2() > dominant.getMagnitude2()) {
        dominant = solver.getEigenvalue(i);
      }
    }
    return dominant;
  }
}
