package org.grnbench.infer.glasso;

import java.util.Arrays;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.ejml.interfaces.decomposition.EigenDecomposition_F64;
import org.grnbench.job.Job;
import org.grnbench.linalg.Gram;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.Vectors;

/**
 * The alternating direction method of multipliers (Boyd et al. 2011, section 6.5), with
 * over-relaxation and a step that balances the two residuals. X carries the likelihood and Z the
 * penalty; the sparse Z is the answer. A step costs one eigendecomposition.
 */
final class Admm implements Iteration {
  private static final double RELAXATION = 1.6;
  private static final double IMBALANCE = 3;

  /** The step is fixed after this many iterations, as the proof of convergence needs. */
  private static final int ADAPTIVE_STEPS = 100;

  private final Component problem;
  private final int p;
  private final double[][] z;
  private final double[][] u;
  private final EigenDecomposition_F64<DMatrixRMaj> eigen;
  private double rho = 1;
  private int steps;

  Admm(Component problem) {
    this.problem = problem;
    p = problem.size;
    z = new double[p][p];
    u = new double[p][p];
    double[] variances = problem.fittedVariances();
    for (int i = 0; i < p; i++) {
      z[i][i] = 1 / variances[i];
    }
    eigen = DecompositionFactory_DDRM.eig(p, true, true);
  }

  @Override
  public void step(Job job) {
    double[][] x = likelihoodStep(job);
    double primal = 0;
    double dual = 0;
    double sizeOfZ = 0;
    double sizeOfU = 0;
    for (int i = 0; i < p; i++) {
      for (int j = 0; j < p; j++) {
        double relaxed = RELAXATION * x[i][j] + (1 - RELAXATION) * z[i][j] + u[i][j];
        double next = Vectors.softThreshold(relaxed, problem.penalty(i, j) / rho);
        primal += (x[i][j] - next) * (x[i][j] - next);
        dual += (next - z[i][j]) * (next - z[i][j]);
        z[i][j] = next;
        u[i][j] = relaxed - next;
        sizeOfZ += next * next;
        sizeOfU += u[i][j] * u[i][j];
      }
    }
    double ratio = Math.sqrt(primal / sizeOfZ / (dual / sizeOfU));
    if (++steps <= ADAPTIVE_STEPS && (ratio > IMBALANCE || ratio < 1 / IMBALANCE)) {
      double factor = ratio > 1 ? 2 : 0.5;
      rho *= factor;
      Arrays.stream(u).forEach(row -> Vectors.scale(1 / factor, row, p));
    }
  }

  /**
   * Solves rho X - inverse(X) = rho (Z - U) - S, which acts on each eigenvalue of the right side.
   */
  private double[][] likelihoodStep(Job job) {
    DMatrixRMaj right = new DMatrixRMaj(p, p);
    for (int i = 0; i < p; i++) {
      for (int j = 0; j < p; j++) {
        right.unsafe_set(i, j, rho * (z[i][j] - u[i][j]) - problem.s()[i][j]);
      }
    }
    if (!eigen.decompose(right)) {
      throw new IllegalStateException("the eigendecomposition of an ADMM step failed");
    }
    double[][] half = new double[p][p]; // X = half half'
    for (int k = 0; k < p; k++) {
      double e = eigen.getEigenvalue(k).real;
      double root = Math.sqrt(e * e + 4 * rho);
      double scale = Math.sqrt(e > 0 ? (e + root) / (2 * rho) : 2 / (root - e));
      double[] vector = eigen.getEigenVector(k).data;
      for (int i = 0; i < p; i++) {
        half[i][k] = scale * vector[i];
      }
    }
    return Gram.of(half, p, job.silent());
  }

  @Override
  public SparseMatrix precision() {
    return SparseMatrix.of(z);
  }

  @Override
  public double gap(double tolerance, Job job) {
    return problem.violation(precision(), job.silent());
  }
}
