package org.grnbench.linalg;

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

  /** {@code from} is the start of a word. */
  void markApart(
      double[] x, double[] y, double[] bound, double slack, int from, int to, int[] words) {
    for (int start = from; start < to; start += Integer.SIZE) {
      int bits = 0;
      for (int i = start, end = Math.min(to, start + Integer.SIZE); i < end; i++) {
        bits |= (Math.abs(x[i] - y[i]) - bound[i] > slack ? 1 : 0) << i;
      }
      words[start / Integer.SIZE] = bits;
    }
  }
}
