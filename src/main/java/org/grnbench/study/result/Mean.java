package org.grnbench.study.result;

import org.apache.commons.math3.stat.StatUtils;
import org.apache.commons.math3.stat.descriptive.moment.StandardDeviation;

/**
 * A mean over replicates.
 *
 * @param sd the standard deviation with divisor {@code count - 1}; NaN for one replicate
 */
public record Mean(double mean, double sd, int count) {
  public static Mean of(double[] values) {
    double sd = values.length < 2 ? Double.NaN : new StandardDeviation().evaluate(values);
    return new Mean(StatUtils.mean(values), sd, values.length);
  }

  public double standardError() {
    return sd / Math.sqrt(count);
  }
}
