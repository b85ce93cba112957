package org.grnbench.infer.ena;

import java.util.Arrays;

/** Values in order, for asking how many are at least as large as another. */
final class Tally {
  private final double[] distinct;
  private final int[] countFrom;
  private final int size;

  /** Pools the rows, and leaves them as they are. */
  Tally(double[]... rows) {
    distinct = new double[Arrays.stream(rows).mapToInt(row -> row.length).sum()];
    int total = 0;
    for (double[] row : rows) {
      System.arraycopy(row, 0, distinct, total, row.length);
      total += row.length;
    }
    Arrays.sort(distinct);
    countFrom = new int[total + 1];
    int kept = 0;
    for (int k = 0; k < total; k++) {
      if (kept == 0 || distinct[k] != distinct[kept - 1]) {
        distinct[kept] = distinct[k];
        countFrom[kept++] = total - k;
      }
    }
    size = kept;
  }

  int atLeast(double value) {
    return countFrom[position(value)];
  }

  /** Returns the rank of one of the values: 1 for the largest, with ties given their average. */
  double rank(double value) {
    int position = position(value);
    return (1.0 + countFrom[position] + countFrom[position + 1]) / 2;
  }

  private int position(double value) {
    if (value <= distinct[0]) {
      return 0; // most scores of a sparse method
    }
    int found = Arrays.binarySearch(distinct, 0, size, value);
    return found >= 0 ? found : -found - 1;
  }
}
