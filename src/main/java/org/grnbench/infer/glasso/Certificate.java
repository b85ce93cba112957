package org.grnbench.infer.glasso;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.grnbench.job.Job;
import org.grnbench.linalg.PackedMatrix;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.Vectors;

/**
 * Bounds the optimality violation of a sparse Omega without inverting it, given a positive definite
 * W that is close to its inverse. How little W moved in the last sweep is no such bound: on
 * strongly correlated data the violation can be fifty times that.
 *
 * <p>Let R = I - Omega W, with columns r_j and Frobenius norm f below 1. Then Omega is positive
 * definite and its inverse is W + W R + W R^2 + ... With w the greatest length of a row of W,
 * column j of the inverse is within w |r_j| / (1 - f) of W's in every entry, and within w |r_j| f /
 * (1 - f) once W r_j is added. The first bound costs less than a sweep and settles most columns; W
 * r_j is formed for the rest, worst first.
 */
final class Certificate {
  private static final int BATCH = 32;

  /** Correcting this many columns per nonzero of a row costs about as much as two more sweeps. */
  private static final int AFFORDABLE = 10;

  private final Component problem;
  private final SparseMatrix omega;
  private final SymmetricRows w;
  private final int p;
  private final double[] breaches; // of W itself, by column
  private final double[] errors; // w |r_j| / (1 - f)
  private final int[] picks;
  private final double[] weights;
  private double residualNorm;

  private Certificate(Component problem, SparseMatrix omega, SymmetricRows w) {
    this.problem = problem;
    this.omega = omega;
    this.w = w;
    p = problem.size;
    breaches = new double[p];
    errors = new double[p];
    picks = new int[p];
    weights = new double[p];
  }

  /**
   * Returns a bound that is within the tolerance, or else the first evidence that it may not be.
   */
  static double gap(
      Component problem, SparseMatrix omega, SymmetricRows w, double tolerance, Job job) {
    Certificate certificate = new Certificate(problem, omega, w);
    certificate.measure(job);
    return certificate.residualNorm < 1
        ? certificate.settle(tolerance, job)
        : Double.POSITIVE_INFINITY;
  }

  private void measure(Job job) {

    double[] row = new double[p];
    double longest = 0;
    for (int i = 0; i < p; i++) {
      job.check();
      w.combine(picks, weights, pickRow(i), row);
      row[i] -= 1;
      addSquares(row, errors);
      w.read(i, row);
      longest = Math.max(longest, Vectors.dot(row, row, p));
      breaches[i] = problem.violation(omega, i, row);
    }
    residualNorm = Math.sqrt(Vectors.sum(errors, p));
    for (int j = 0; j < p; j++) {
      errors[j] = Math.sqrt(longest * errors[j]) / (1 - residualNorm);
    }
  }

  private double settle(double tolerance, Job job) {
    double[] bounds = new double[p];
    Arrays.setAll(bounds, j -> breaches[j] + errors[j]);
    int[] doubtful =
        IntStream.range(0, p)
            .filter(j -> bounds[j] > tolerance)
            .boxed()
            .sorted(Comparator.comparingDouble(j -> -bounds[j]))
            .mapToInt(j -> j)
            .toArray();
    if (doubtful.length <= AFFORDABLE * (omega.values().length / p + 10)) {
      for (int from = 0; from < doubtful.length; from += BATCH) {
        job.check();
        double worst =
            correct(
                Arrays.copyOfRange(doubtful, from, Math.min(from + BATCH, doubtful.length)),
                bounds);
        if (worst > tolerance) {
          return worst;
        }
      }
    }
    return Arrays.stream(bounds).max().orElse(0);
  }

  /** Tightens the bounds of some columns, and returns the largest of them. */
  private double correct(int[] columns, double[] bounds) {
    int count = columns.length;
    double[][] some = new double[p][count]; // these columns of W, and then of -W R
    double[][] rows = new double[BATCH][p];
    for (int t = 0; t < count; t++) {
      w.read(columns[t], rows[0]);
      for (int i = 0; i < p; i++) {
        some[i][t] = rows[0][i];
      }
    }
    double[][] residuals = new double[p][count]; // of -R
    for (int i = 0; i < p; i++) {
      Vectors.combine(some, picks, weights, pickRow(i), residuals[i], count);
    }
    for (int t = 0; t < count; t++) {
      residuals[columns[t]][t] -= 1;
    }
    PackedMatrix packed = PackedMatrix.ofRows(residuals, count);
    for (int from = 0; from < p; from += BATCH) {
      int height = Math.min(BATCH, p - from);
      for (int i = 0; i < height; i++) {
        w.read(from + i, rows[i]);
      }
      packed.multiply(rows, 0, height, 0, some, from);
    }
    double worst = 0;
    double[] corrected = rows[0];
    for (int t = 0; t < count; t++) {
      int j = columns[t];
      w.read(j, corrected);
      for (int i = 0; i < p; i++) {
        corrected[i] -= some[i][t];
      }
      bounds[j] = problem.violation(omega, j, corrected) + errors[j] * residualNorm;
      worst = Math.max(worst, bounds[j]);
    }
    return worst;
  }

  /** Copies a row of Omega into the picks and weights, and returns its length. */
  private int pickRow(int i) {
    int from = omega.rowStart()[i];
    int count = omega.rowStart()[i + 1] - from;
    System.arraycopy(omega.columns(), from, picks, 0, count);
    System.arraycopy(omega.values(), from, weights, 0, count);
    return count;
  }

  private static void addSquares(double[] x, double[] sums) {
    for (int j = 0; j < x.length; j++) {
      sums[j] += x[j] * x[j];
    }
  }
}
