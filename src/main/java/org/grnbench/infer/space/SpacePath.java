package org.grnbench.infer.space;

import java.util.Arrays;
import java.util.Locale;
import org.grnbench.infer.Centered;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.penalty.PenaltyPath;
import org.grnbench.infer.space.JointRegression.Row;
import org.grnbench.job.Job;
import org.grnbench.linalg.Gram;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.model.PairList;

/**
 * Alternates between the partial correlations and the precisions. The method is defined by five
 * rounds from w = 1 and not by a fixed point, so only the first round can start from the last fit.
 */
final class SpacePath implements PenaltyPath {
  private static final int ROUNDS = 5;

  private final Centered data;
  private final double[] shares;
  private final double tolerance;
  private Row[] firstRound;

  /** A pair's penalty is multiplied by the smaller of its two genes' shares. */
  SpacePath(Centered data, double[] shares, double tolerance) {
    this.data = data;
    this.shares = shares;
    this.tolerance = tolerance;
    firstRound = new Row[data.size()];
    Arrays.fill(firstRound, new Row(new int[0], new double[0]));
  }

  @Override
  public Estimate fit(double penalty, Job job) {
    JointRegression regression = new JointRegression(data, shares, firstRound.clone());
    double gap = 0;
    for (int round = 0; round < ROUNDS; round++) {
      job.step("rounds", round, ROUNDS);
      gap = Math.max(gap, regression.solve(penalty, tolerance, job.silent()));
      regression.updatePrecisions();
      if (round == 0) {
        firstRound = Arrays.stream(regression.rows()).map(Row::copy).toArray(Row[]::new);
      }
    }
    Estimate estimate = estimate(regression.rows(), regression.roots());
    return gap <= tolerance
        ? estimate
        : estimate.notConverged(
            String.format(
                Locale.ROOT,
                "SPACE has not converged: a partial correlation still moves by %.2g, for a"
                    + " tolerance of %.2g.",
                gap,
                tolerance));
  }

  /** With no edges, w_i is 1 / S_ii and a pair's gradient is S_ij (a + 1 / a). */
  @Override
  public double emptyPenalty(Job job) {
    double[] deviations = Arrays.stream(data.variances()).map(Math::sqrt).toArray();
    double[] largest = new double[data.size()];
    Gram.forEachRow(
        data.vectors(),
        data.samples(),
        job,
        () ->
            (i, row) -> {
              for (int j = i + 1; j < row.length; j++) {
                double a = deviations[i] / deviations[j];
                double entry = Math.abs(row[j]) * (a + 1 / a) / Math.min(shares[i], shares[j]);
                largest[i] = Math.max(largest[i], entry);
              }
            });
    return Arrays.stream(largest).max().orElse(0);
  }

  @Override
  public double penaltyAt(double correlation) {
    return 2 * correlation * data.meanVariance();
  }

  private Estimate estimate(Row[] rows, double[] roots) {
    PairList pairs = new PairList(data.genes(), false);
    SparseMatrix.Builder precision = new SparseMatrix.Builder(rows.length);
    for (int i = 0; i < rows.length; i++) {
      precision.add(i, i, roots[i] * roots[i]);
      for (int at = 0; at < rows[i].rho().length; at++) {
        int j = rows[i].partners()[at];
        double rho = rows[i].rho()[at];
        if (rho != 0) {
          pairs.add(i, j, Math.abs(rho), rho, Double.NaN, true);
          precision.add(i, j, -rho * roots[i] * roots[j]);
        }
      }
    }
    return Estimate.of(pairs).withPrecision(precision.build());
  }
}
