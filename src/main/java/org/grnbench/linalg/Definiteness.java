package org.grnbench.linalg;

import java.util.SplittableRandom;

/**
 * Tests a sparse symmetric matrix for positive definiteness, in a few dozen products.
 *
 * <p>Conjugate gradients solve A x = z for a random z. While every step meets positive curvature,
 * the residual is z times a polynomial in A that is 1 at zero and has only positive roots. That
 * cannot shrink the part of z along an eigenvector whose eigenvalue is not positive. So a small
 * residual leaves room for one only if z happened to be all but orthogonal to it.
 */
public final class Definiteness {
  /** The chance of wrongly passing a matrix is at most 1.5 times this. */
  private static final double RESIDUAL = 1e-6;

  private Definiteness() {}

  /** A matrix that is nearly singular may fail although it is positive definite. */
  public static boolean isPositive(SparseMatrix a) {
    int n = a.size();
    SplittableRandom random = new SplittableRandom(n);
    double[] residual = new double[n];
    for (int i = 0; i < n; i++) {
      residual[i] = random.nextDouble(-1, 1);
    }
    double[] direction = residual.clone();
    double[] product = new double[n];
    double squares = Vectors.dot(residual, residual, n);
    for (int step = 0; step < 4 * n + 100; step++) {
      a.multiply(direction, product);
      double curvature = Vectors.dot(direction, product, n);
      if (!(curvature > 0)) {
        return false;
      }
      Vectors.axpy(-squares / curvature, product, residual, n);
      double before = squares;
      squares = Vectors.dot(residual, residual, n);
      if (squares <= RESIDUAL * RESIDUAL) {
        return true;
      }
      Vectors.scale(squares / before, direction, n);
      Vectors.axpy(1, residual, direction, n);
    }
    return false;
  }
}
