package org.grnbench.linalg;

import java.util.Arrays;

/** The scalar loops behind {@link RoughMatrix}. */
class FloatLoops {
  static final int ROWS = 4;

  /** Returns the number of columns in a panel. */
  int width() {
    return 64;
  }

  /** As {@link Tile#multiply}, in single precision, from and to the same four rows. */
  void multiply(float[][] left, int row, float[] panel, int depth, float[][] out, int column) {
    float[] sums = new float[width()];
    float[] slice = new float[width()]; // the compiler vectorises only loops with one index
    for (int r = row; r < row + ROWS; r++) {
      Arrays.fill(sums, 0);
      for (int k = 0; k < depth; k++) {
        System.arraycopy(panel, k * slice.length, slice, 0, slice.length);
        float a = left[r][k];
        for (int c = 0; c < sums.length; c++) {
          sums[c] += a * slice[c];
        }
      }
      System.arraycopy(sums, 0, out[r], column, sums.length);
    }
  }

  /** Without vectors, no floor above 0 is worth its cost. */
  float floor(float[] x, int count, float[] scratch) {
    return 0;
  }

  int firstAbove(float[] x, float bound, int from, int to) {
    for (int i = from; i < to; i++) {
      if (Math.abs(x[i]) > bound) {
        return i;
      }
    }
    return to;
  }
}
