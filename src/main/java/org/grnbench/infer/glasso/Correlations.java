package org.grnbench.infer.glasso;

import java.util.Arrays;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.factory.DecompositionFactory_DDRM;
import org.grnbench.infer.Centered;
import org.grnbench.job.Job;
import org.grnbench.linalg.Cholesky;
import org.grnbench.linalg.Gram;
import org.grnbench.linalg.Vectors;
import org.grnbench.model.BadInputException;
import org.jspecify.annotations.Nullable;

/**
 * A covariance matrix, kept as correlations and standard deviations. With many genes it is never
 * held whole: screening streams over it, and each component makes its own block.
 */
final class Correlations {
  /** Up to this many genes the matrix is held, in at most 200 MB. */
  static final int MOST_HELD = 5000;

  private final double[] deviations;
  private final double[][] vectors; // of length 1; none when the matrix was supplied
  private double @Nullable [][] held;

  private Correlations(double[] deviations, double[][] vectors, double @Nullable [][] held) {
    this.deviations = deviations;
    this.vectors = vectors;
    this.held = held;
  }

  static Correlations of(Centered data) {
    double[] deviations = data.variances();
    double[][] vectors = data.vectors().clone();
    for (int g = 0; g < vectors.length; g++) {
      deviations[g] = Math.abs(deviations[g] - 1) < 1e-14 ? 1 : Math.sqrt(deviations[g]);
      if (deviations[g] != 1) {
        vectors[g] = vectors[g].clone();
        Vectors.scale(1 / deviations[g], vectors[g], data.samples());
      }
    }
    return new Correlations(deviations, vectors, null);
  }

  /** Takes a caller's matrix, and refuses it unless it is a covariance matrix. */
  static Correlations of(double[][] covariance) {
    int p = covariance.length;
    double[] deviations = new double[p];
    for (int i = 0; i < p; i++) {
      if (covariance[i].length != p || !(covariance[i][i] > 0)) {
        throw new BadInputException(
            "row "
                + (i + 1)
                + " of the covariance matrix needs "
                + p
                + " entries and a positive variance");
      }
      deviations[i] = Math.sqrt(covariance[i][i]);
    }
    double[][] r = new double[p][p];
    double[][] factor = new double[p][p];
    for (int i = 0; i < p; i++) {
      for (int j = 0; j <= i; j++) {
        double scale = deviations[i] * deviations[j];
        if (!(Math.abs(covariance[i][j] - covariance[j][i]) / scale <= 1e-10)) {
          throw new BadInputException(
              "the covariance matrix is not finite and symmetric at row "
                  + (i + 1)
                  + ", column "
                  + (j + 1));
        }
        r[i][j] = covariance[i][j] / scale;
        r[j][i] = r[i][j];
        factor[i][j] = i == j ? 1 + 1e-10 * p : r[i][j]; // singular is fine, and so is rounding
      }
    }
    if (!Cholesky.factor(factor, p)) {
      throw new BadInputException(
          "the covariance matrix is indefinite: its smallest eigenvalue is "
              + (float) smallestEigenvalue(covariance));
    }
    return new Correlations(deviations, new double[0][], r);
  }

  int size() {
    return deviations.length;
  }

  double deviation(int gene) {
    return deviations[gene];
  }

  /** Streams the upper triangle, as {@link Gram#forEachRow} does. */
  void forEachRow(Job job, Supplier<Gram.RowVisitor> visitors) {
    if (held == null && size() <= MOST_HELD) {
      held = Gram.of(vectors, vectors[0].length, job);
    }
    if (held == null) {
      Gram.forEachRow(vectors, vectors[0].length, job, visitors);
      return;
    }
    Gram.RowVisitor visitor = visitors.get();
    for (int i = 0; i < size(); i++) {
      visitor.visit(i, held[i]);
    }
  }

  /**
   * Returns the rows and columns of some genes, in ascending order. The result is only to be read.
   */
  double[][] block(int[] genes, Job job) {
    if (held == null) {
      double[][] some = new double[genes.length][];
      Arrays.setAll(some, i -> vectors[genes[i]]);
      return Gram.of(some, some[0].length, job);
    }
    if (genes.length == size()) {
      return held;
    }
    double[][] block = new double[genes.length][];
    for (int i = 0; i < genes.length; i++) {
      double[] from = held[genes[i]];
      double[] to = new double[genes.length];
      for (int j = 0; j < genes.length; j++) {
        to[j] = from[genes[j]];
      }
      block[i] = to;
    }
    return block;
  }

  private static double smallestEigenvalue(double[][] symmetric) {
    var eigen = DecompositionFactory_DDRM.eig(symmetric.length, false, true);
    eigen.decompose(new DMatrixRMaj(symmetric));
    double smallest = Double.POSITIVE_INFINITY;
    for (int i = 0; i < symmetric.length; i++) {
      smallest = Math.min(smallest, eigen.getEigenvalue(i).real);
    }
    return smallest;
  }
}
