package org.grnbench.linalg;

import java.util.Arrays;

/**
 * The scalar loops behind {@link Vectors}. Each covers the elements from {@code from} to {@code
 * to}.
 */
class Loops {
  double dot(double[] x, double[] y, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += x[i] * y[i];
    }
    return sum;
  }

  double sum(double[] x, int from, int to) {
    double sum = 0;
    for (int i = from; i < to; i++) {
      sum += x[i];
    }
    return sum;
  }

  void axpy(double a, double[] x, double[] y, int from, int to) {
    for (int i = from; i < to; i++) {
      y[i] = Math.fma(a, x[i], y[i]);
    }
  }

  void combine(double[][] rows, int[] picks, double[] weights, int count, double[] out, int n) {
    Arrays.fill(out, 0, n, 0);
    Vectors.addRows(rows, picks, weights, count, out, out, n);
  }

  void combine(float[][] rows, int[] picks, double[] weights, int count, double[] out, int n) {
    Arrays.fill(out, 0, n, 0);
    for (int t = 0; t < count; t++) {
      float[] x = rows[picks[t]];
      for (int i = 0; i < n; i++) {
        out[i] = Math.fma(weights[t], x[i], out[i]);
      }
    }
  }

  void narrow(double[] x, float[] y, int from, int to) {
    for (int i = from; i < to; i++) {
      y[i] = (float) x[i];
    }
  }

  void addFour(
      double a0,
      double[] x0,
      double a1,
      double[] x1,
      double a2,
      double[] x2,
      double a3,
      double[] x3,
      double[] y,
      int from,
      int to) {
    for (int i = from; i < to; i++) {
      y[i] =
          Math.fma(a3, x3[i], Math.fma(a2, x2[i], Math.fma(a1, x1[i], Math.fma(a0, x0[i], y[i]))));
    }
  }

  int firstAbove(double[] x, double bound, int from, int to) {
    int i = from;
    while (i < to && Math.abs(x[i]) <= bound) {
      i++;
    }
    return i;
  }

  /**
   * Returns the first index at which x and y differ by more than {@code bound + slack}, or {@code
   * to}.
   */
  int firstApart(double[] x, double[] y, double[] bound, double slack, int from, int to) {
    int i = from;
    while (i < to && !(Math.abs(x[i] - y[i]) - bound[i] > slack)) {
      i++;
    }
    return i;
  }

  double largestDifference(double[] x, double[] y, int from, int to) {
    double largest = 0;
    for (int i = from; i < to; i++) {
      double difference = Math.abs(x[i] - y[i]);
      if (difference > largest) {
        largest = difference;
      }
    }
    return largest;
  }
}
