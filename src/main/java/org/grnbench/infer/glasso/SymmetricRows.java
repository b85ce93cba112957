package org.grnbench.infer.glasso;

import org.grnbench.linalg.ActiveSetLasso;
import org.grnbench.linalg.Vectors;

/**
 * A symmetric matrix whose rows are replaced in order, stored in floats until it is widened.
 *
 * <p>Writing each new row down its column would miss the cache at every entry, so columns are
 * written a block at a time, and a row that is read meanwhile is brought up to date first.
 */
final class SymmetricRows implements ActiveSetLasso.Matrix {
  private static final int BLOCK = 16;
  private static final double[] ONE = {1};

  private final int size;

  private final double[] old;

  // One of the two is empty.
  private float[][] floats;
  private double[][] doubles = {};

  // The columns from first to end have not been written.
  private int first;
  private int end;

  SymmetricRows(int size) {
    this.size = size;
    floats = new float[size][size];
    old = new double[size];
  }

  /** Changes to double precision for good. */
  void widen() {
    if (!isWide()) {
      double[][] wide = new double[size][size];
      for (int i = 0; i < size; i++) {
        read(i, wide[i]);
      }
      doubles = wide;
      floats = new float[0][];
    }
  }

  double diagonal(int i) {
    return isWide() ? doubles[i][i] : floats[i][i];
  }

  /** Copies out a row. Between sweeps this writes nothing, so threads may share the matrix. */
  void read(int i, double[] out) {
    refresh(i);
    combine(new int[] {i}, ONE, 1, out);
  }

  @Override
  public void gather(int row, int[] columns, int from, int to, double[] out) {
    if (from == 0) {
      refresh(row);
    }
    if (isWide()) {
      Vectors.gather(doubles[row], columns, from, to, out);
    } else {
      float[] x = floats[row];
      for (int t = from; t < to; t++) {
        out[t] = x[columns[t]];
      }
    }
  }

  @Override
  public void combine(int[] rows, double[] weights, int count, double[] out) {
    if (isWide()) {
      Vectors.combine(doubles, rows, weights, count, out, size);
    } else {
      Vectors.combine(floats, rows, weights, count, out, size);
    }
  }

  /**
   * Sets a row and not its column, for a caller that fills them all and then calls {@link #rewind}.
   */
  void set(int i, double[] values) {
    if (isWide()) {
      System.arraycopy(values, 0, doubles[i], 0, size);
    } else {
      Vectors.narrow(values, floats[i], size);
    }
  }

  /** Makes the first row the next to be replaced. */
  void rewind() {
    first = 0;
    end = 0;
  }

  /** Replaces the next row and column, and returns the largest change. */
  double replace(int i, double[] values) {
    read(i, old);
    set(i, values);
    finish(i);
    return Vectors.largestDifference(values, old, size);
  }

  /** Leaves the next row as it is. */
  void keep(int i) {
    refresh(i);
    finish(i);
  }

  private void finish(int i) {
    end = i + 1;
    if (end - first == BLOCK || end == size) {
      for (int k = 0; k < size; k++) {
        refresh(k);
      }
      end %= size;
      first = end;
    }
  }

  private void refresh(int i) {
    int from = i >= first && i < end ? i + 1 : first;
    if (isWide()) {
      double[] row = doubles[i];
      for (int j = from; j < end; j++) {
        row[j] = doubles[j][i];
      }
    } else {
      float[] row = floats[i];
      for (int j = from; j < end; j++) {
        row[j] = floats[j][i];
      }
    }
  }

  private boolean isWide() {
    return doubles.length > 0;
  }
}
