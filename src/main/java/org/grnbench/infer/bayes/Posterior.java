package org.grnbench.infer.bayes;

/**
 * Running summaries of many quantities over the draws of a chain, in memory that does not grow with
 * the draws: means, effective sample sizes and 95% intervals.
 *
 * <p>The effective size compares the variance of the draws with that of the means of about 40
 * batches. The ends of an interval start from a normal fit to the first 100 draws, and then follow
 * the recursion of Robbins and Monro (1951), which converges to the true quantiles.
 */
final class Posterior {
  static final int BYTES_EACH = 7 * Double.BYTES;

  private static final int BATCHES = 40;
  private static final int NORMAL_DRAWS = 100;
  private static final double TAIL = 0.025;
  private static final double NORMAL_QUANTILE = 1.959964;

  /**
   * The best gain is the reciprocal of the density at the quantile: 17 standard deviations for a
   * normal posterior, and 28 for a Laplace one.
   */
  private static final double GAIN = 22;

  private final int batchSize;
  private final double[] sum;
  private final double[] squares;
  private final double[] sumBeforeBatch;
  private final double[] batchSquares;
  private final double[] lower;
  private final double[] upper;
  private final double[] spread;
  private int draws;

  Posterior(int quantities, int plannedDraws) {
    batchSize = Math.max(1, plannedDraws / BATCHES);
    sum = new double[quantities];
    squares = new double[quantities];
    sumBeforeBatch = new double[quantities];
    batchSquares = new double[quantities];
    lower = new double[quantities];
    upper = new double[quantities];
    spread = new double[quantities];
  }

  /** Takes this draw's values of the quantities from number {@code first} on. */
  void add(int first, double[] values, int from, int to) {
    double rate = GAIN / (draws + 1);
    for (int k = from; k < to; k++) {
      int at = first + k - from;
      double x = values[k];
      sum[at] += x;
      squares[at] += x * x;
      double step = rate * spread[at];
      lower[at] += x < lower[at] ? (TAIL - 1) * step : TAIL * step;
      upper[at] -= x > upper[at] ? (TAIL - 1) * step : TAIL * step;
    }
  }

  /** Closes a draw, once every quantity has its value. */
  void endDraw() {
    draws++;
    if (draws % batchSize == 0) {
      for (int at = 0; at < sum.length; at++) {
        double batch = sum[at] - sumBeforeBatch[at];
        batchSquares[at] += batch * batch;
        sumBeforeBatch[at] = sum[at];
      }
    }
    if (draws % NORMAL_DRAWS == 0) {
      for (int at = 0; at < sum.length; at++) {
        spread[at] = deviation(at);
        lower[at] = lower(at);
        upper[at] = upper(at);
      }
    }
  }

  int size() {
    return sum.length;
  }

  double mean(int at) {
    return sum[at] / draws;
  }

  double deviation(int at) {
    return Math.sqrt(variance(sum[at], squares[at], draws));
  }

  double lower(int at) {
    return draws > NORMAL_DRAWS ? lower[at] : mean(at) - NORMAL_QUANTILE * deviation(at);
  }

  double upper(int at) {
    return draws > NORMAL_DRAWS ? upper[at] : mean(at) + NORMAL_QUANTILE * deviation(at);
  }

  /** Returns the number of independent draws that would give as good a mean. */
  double effectiveSize(int at) {
    double ofDraws = variance(sum[at], squares[at], draws);
    double ofBatchSums = variance(sumBeforeBatch[at], batchSquares[at], draws / batchSize);
    return ofBatchSums > 0 ? draws * (batchSize * ofDraws / ofBatchSums) : 1;
  }

  private static double variance(double sum, double squares, int count) {
    return count < 2 ? 0 : Math.max(0, squares - sum * sum / count) / (count - 1);
  }
}
