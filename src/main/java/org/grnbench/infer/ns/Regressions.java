package org.grnbench.infer.ns;

import java.util.Arrays;
import org.grnbench.job.Job;
import org.grnbench.linalg.SparseVector;

/** The lasso of every gene on the others, each starting from its last solution. */
abstract class Regressions {
  final double[] variances;
  final SparseVector[] coefficients;

  /** The last change in each gene's solve, on the correlation scale. */
  final double[] gaps;

  private final double leastVariance;

  Regressions(double[] variances) {
    this.variances = variances;
    this.leastVariance = Arrays.stream(variances).min().orElse(1);
    this.gaps = new double[variances.length];
    this.coefficients = new SparseVector[variances.length];
    Arrays.setAll(coefficients, gene -> new SparseVector());
  }

  /** Solves with one penalty for each response. */
  abstract void solve(double[] penalties, double tolerance, Job job);

  /** Returns the covariance with this gene that is at most a correlation of 1 for any other. */
  double scale(int gene) {
    return Math.sqrt(variances[gene] * leastVariance);
  }
}
