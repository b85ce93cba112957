package org.grnbench.report;

import java.util.Arrays;
import org.apache.commons.math3.distribution.TDistribution;
import org.apache.commons.math3.stat.StatUtils;

/**
 * An estimate with its 95% confidence interval, from Student's t. The ends are NaN where the data
 * are too few to give one.
 */
public record Interval(double value, double low, double high) {
  /** Returns a value of unknown error. */
  public static Interval of(double value) {
    return around(value, Double.NaN);
  }

  public static Interval around(double value, double halfWidth) {
    return new Interval(value, value - halfWidth, value + halfWidth);
  }

  /** Returns the interval of an estimate from its standard error and degrees of freedom. */
  public static Interval student(double value, double standardError, double degrees) {
    if (standardError == 0) {
      return around(value, degrees > 0 ? 0 : Double.NaN);
    }
    if (!(degrees > 0 && standardError > 0)) {
      return of(value);
    }
    double t = new TDistribution(null, degrees).inverseCumulativeProbability(0.975);
    return around(value, t * standardError);
  }

  /** Returns the mean of independent values. Give it differences for a paired comparison. */
  public static Interval mean(double[] values) {
    return student(StatUtils.mean(values), Math.sqrt(varianceOfMean(values)), values.length - 1);
  }

  /**
   * Returns the ratio of the geometric means of two independent positive samples, such as the times
   * of two sets of forks: Welch's interval for the difference of their logarithms.
   */
  public static Interval ratio(double[] numerators, double[] denominators) {
    double[] a = Arrays.stream(numerators).map(Math::log).toArray();
    double[] b = Arrays.stream(denominators).map(Math::log).toArray();
    double va = varianceOfMean(a);
    double vb = varianceOfMean(b);
    // Welch-Satterthwaite: degrees = (va + vb)^2 / (va^2 / (na - 1) + vb^2 / (nb - 1))
    double degrees = (va + vb) * (va + vb) / (va * va / (a.length - 1) + vb * vb / (b.length - 1));
    double difference = StatUtils.mean(a) - StatUtils.mean(b);
    return student(difference, Math.sqrt(va + vb), va + vb == 0 ? 1 : degrees).exp();
  }

  /** Says whether the interval has ends. */
  public boolean known() {
    return Double.isFinite(low) && Double.isFinite(high);
  }

  /** Says whether the interval is known to lie wholly on one side of a value. */
  public boolean excludes(double other) {
    return other < low || other > high;
  }

  public double halfWidth() {
    return (high - low) / 2;
  }

  Interval exp() {
    return new Interval(Math.exp(value), Math.exp(low), Math.exp(high));
  }

  private static double varianceOfMean(double[] values) {
    return values.length < 2 ? Double.NaN : StatUtils.variance(values) / values.length;
  }
}
