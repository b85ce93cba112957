package org.grnbench.score;

import java.util.Comparator;
import java.util.List;

/** Points joined by straight lines, with x rising from 0 to 1. An undefined curve holds NaN. */
public record Curve(double[] x, double[] y) {
  /**
   * Returns the ROC curve of a penalty path: a point for each fit, between (0, 0) and (1, 1). Its
   * area is the path AUC. The fits may come in any order and need not be nested.
   */
  public static Curve ofPath(List<Counts> fits) {
    List<Counts> sorted =
        fits.stream()
            .sorted(
                Comparator.comparingDouble(Counts::falsePositiveRate)
                    .thenComparingDouble(Counts::sensitivity))
            .toList();
    double[] x = new double[sorted.size() + 2];
    double[] y = new double[x.length];
    for (int i = 0; i < sorted.size(); i++) {
      x[i + 1] = sorted.get(i).falsePositiveRate();
      y[i + 1] = sorted.get(i).sensitivity();
    }
    x[x.length - 1] = 1;
    y[y.length - 1] = 1;
    return new Curve(x, y);
  }

  public double area() {
    double area = 0;
    for (int i = 1; i < x.length; i++) {
      area += (x[i] - x[i - 1]) * (y[i] + y[i - 1]) / 2;
    }
    return area;
  }

  /** Returns the height at {@code position}: the greatest, where the curve is vertical there. */
  public double at(double position) {
    int i = 0;
    while (i < x.length - 1 && x[i] < position) {
      i++;
    }
    if (x[i] != position && i > 0) {
      return y[i - 1] + (y[i] - y[i - 1]) * (position - x[i - 1]) / (x[i] - x[i - 1]);
    }
    double height = y[i];
    while (++i < x.length && x[i] == position) {
      height = Math.max(height, y[i]);
    }
    return height;
  }

  /** Returns the heights at 0, 1/steps, ..., 1, so that curves can be stored and averaged. */
  public double[] onGrid(int steps) {
    double[] heights = new double[steps + 1];
    for (int i = 0; i <= steps; i++) {
      heights[i] = at((double) i / steps);
    }
    return heights;
  }
}
