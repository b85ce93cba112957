package org.grnbench.linalg;

import java.util.Arrays;

/** The scalar loops behind {@link RoughMatrix} and {@link RoughGram}. */
class FloatLoops {
  /** Returns the number of columns in a panel. */
  int width() {
    return 64;
  }

  /**
   * As {@link Tile#multiply}, in single precision, summing over k from {@code from} to {@code to}.
   */
  void multiply(
      float[][] left,
      int row,
      int last,
      float[] panel,
      int from,
      int to,
      float[][] out,
      int outRow,
      int column) {
    float[] sums = new float[width()];
    float[] slice = new float[width()]; // the compiler vectorises only loops with one index
    for (int r = 0; r < Tile.ROWS && r <= last; r++) {
      Arrays.fill(sums, 0);
      for (int k = from; k < to; k++) {
        System.arraycopy(panel, k * slice.length, slice, 0, slice.length);
        float a = left[row + r][k];
        for (int c = 0; c < sums.length; c++) {
          sums[c] += a * slice[c];
        }
      }
      System.arraycopy(sums, 0, out[outRow + r], column, sums.length);
    }
  }

  /** Adds one row of a tile to {@code sums}, from {@code column} on. */
  void add(float[] x, float[] sums, int column) {
    for (int c = 0; c < x.length; c++) {
      sums[column + c] += x[c];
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
