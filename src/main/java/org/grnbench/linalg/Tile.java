package org.grnbench.linalg;

import java.util.Arrays;

/** The innermost step of a matrix product: four rows of the left factor times one packed panel. */
class Tile {
  static final int ROWS = 4;

  /** Returns the number of columns in a panel. */
  int width() {
    return 64;
  }

  /**
   * Sets {@code out[outRow + r][column + c]} to the sum of {@code left[row + r][k] * panel[k *
   * width + c]} over k below {@code depth}, in order.
   */
  void multiply(
      double[][] left, int row, double[] panel, int depth, double[][] out, int outRow, int column) {
    int width = width();
    for (int r = 0; r < ROWS; r++) {
      double[] a = left[row + r];
      double[] sums = out[outRow + r];
      Arrays.fill(sums, column, column + width, 0);
      for (int k = 0; k < depth; k++) {
        for (int c = 0; c < width; c++) {
          sums[column + c] = Math.fma(a[k], panel[k * width + c], sums[column + c]);
        }
      }
    }
  }
}
