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

  /**
   * Sets {@code out} to {@code base} plus the four rows that {@code picks} lists from {@code at}.
   */
  void addFour(
      double[][] rows,
      int[] picks,
      double[] weights,
      int at,
      double[] base,
      double[] out,
      int from,
      int to) {
    double[] x0 = rows[picks[at]];
    double[] x1 = rows[picks[at + 1]];
    double[] x2 = rows[picks[at + 2]];
    double[] x3 = rows[picks[at + 3]];
    double a0 = weights[at];
    double a1 = weights[at + 1];
    double a2 = weights[at + 2];
    double a3 = weights[at + 3];
    for (int i = from; i < to; i++) {
      out[i] =
          Math.fma(
              a3, x3[i], Math.fma(a2, x2[i], Math.fma(a1, x1[i], Math.fma(a0, x0[i], base[i]))));
    }
  }

  /**
   * Sets {@code out} to the weighted sum of the first {@code count} rows that {@code picks} lists.
   */
  void combine(double[][] rows, int[] picks, double[] weights, int count, double[] out, int n) {
    Arrays.fill(out, 0, n, 0);
    int t = 0;
    for (; t + 4 <= count; t += 4) {
      addFour(rows, picks, weights, t, out, out, 0, n);
    }
    for (; t < count; t++) {
      axpy(weights[t], rows[picks[t]], out, 0, n);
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

  /** Copies x into y, and returns the largest change. */
  double replace(double[] x, double[] y, int from, int to) {
    double largest = 0;
    for (int i = from; i < to; i++) {
      double change = Math.abs(x[i] - y[i]);
      if (change > largest) {
        largest = change;
      }
      y[i] = x[i];
    }
    return largest;
  }
}
