package org.grnbench.infer.glasso;

import org.grnbench.linalg.Vectors;

/**
 * A symmetric matrix whose rows are replaced in order. Writing each new row down its column would
 * miss the cache at every entry, so columns are written a block at a time, and a row that is read
 * meanwhile is brought up to date first.
 */
final class SymmetricRows {
  private static final int BLOCK = 16;

  private final double[][] rows;

  // The columns from first to end have not been written.
  private int first;
  private int end;

  SymmetricRows(double[][] rows) {
    this.rows = rows;
  }

  double[] row(int i) {
    double[] row = rows[i];
    for (int j = i >= first && i < end ? i + 1 : first; j < end; j++) {
      row[j] = rows[j][i];
    }
    return row;
  }

  /** Starts again at the first row, after the caller has refilled the matrix. */
  void rewind() {
    first = 0;
    end = 0;
  }

  /** Replaces the next row, and returns its largest change. */
  double replace(int i, double[] values) {
    double change = Vectors.replace(values, row(i), rows.length);
    finish(i);
    return change;
  }

  /** Leaves the next row as it is. */
  void keep(int i) {
    row(i);
    finish(i);
  }

  private void finish(int i) {
    end = i + 1;
    if (end - first == BLOCK || end == rows.length) {
      for (int k = 0; k < rows.length; k++) {
        row(k);
      }
      end %= rows.length;
      first = end;
    }
  }
}
