package org.grnbench.infer.ns;

import java.util.Arrays;
import org.grnbench.infer.Centered;
import org.grnbench.job.Job;
import org.grnbench.linalg.ActiveSetLasso;

/** Regressions on the whole covariance matrix, for as many genes as make that cheap to hold. */
final class GramRegressions extends Regressions {
  private final double[][] covariance;

  GramRegressions(Centered data, Job job) {
    super(data.variances());
    covariance = data.covariance(job);
  }

  @Override
  void solve(double[] penalties, double tolerance, Job job) {
    job.forEach(
        "genes",
        covariance.length,
        () -> {
          ActiveSetLasso lasso = new ActiveSetLasso(k -> covariance[k], variances);
          double[] uniform = new double[covariance.length];
          return j -> {
            if (uniform[0] != penalties[j]) {
              Arrays.fill(uniform, penalties[j]);
            }
            gaps[j] =
                lasso.solve(covariance[j], uniform, j, tolerance * scale(j), coefficients[j])
                    / scale(j);
          };
        });
  }
}
