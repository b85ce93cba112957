package org.grnbench.study.result;

import java.util.List;

/**
 * ROC and precision-recall curves on fixed grids, so that replicates average point by point.
 *
 * @param roc the true-positive rate at each {@link #falsePositiveRate}; shorter for a cut path
 * @param precision the precision at each {@link #recall}; shorter if a path never gets that far
 */
public record Curves(double[] roc, double[] precision) {
  public static final int POINTS = 51;

  /** Returns a point of the ROC grid, which is finest near 0, where sparse networks are decided. */
  public static double falsePositiveRate(int index) {
    return recall(index) * recall(index);
  }

  public static double recall(int index) {
    return index / (POINTS - 1.0);
  }

  /** Returns the mean curves, as far as all of them reach. */
  static Curves mean(List<Curves> all) {
    return new Curves(
        meanOf(all.stream().map(Curves::roc).toList()),
        meanOf(all.stream().map(Curves::precision).toList()));
  }

  private static double[] meanOf(List<double[]> curves) {
    double[] mean = new double[curves.stream().mapToInt(curve -> curve.length).min().orElse(0)];
    for (double[] curve : curves) {
      for (int i = 0; i < mean.length; i++) {
        mean[i] += curve[i] / curves.size();
      }
    }
    return mean;
  }
}
