package org.grnbench.linalg;

import java.util.Arrays;

/**
 * A square matrix in compressed rows: row i holds the entries from {@code rowStart[i]} to {@code
 * rowStart[i + 1]}. The arrays are shared, not copied.
 */
public record SparseMatrix(int[] rowStart, int[] columns, double[] values) {
  /** Returns the nonzero entries of a dense matrix. */
  public static SparseMatrix of(double[][] dense) {
    int size = dense.length;
    Builder entries = new Builder(size);
    for (int i = 0; i < size; i++) {
      for (int j = -1; (j = Vectors.firstAbove(dense[i], 0, j + 1, size)) < size; ) {
        entries.add(i, j, dense[i][j]);
      }
    }
    return entries.build();
  }

  /**
   * Makes a matrix from rows that may repeat a column: adds the repeats and drops zeros, in place.
   */
  public static SparseMatrix summing(int[] rowStart, int[] columns, double[] values) {
    int size = rowStart.length - 1;
    double[] sums = new double[size];
    int kept = 0;
    for (int row = 0, from = 0; row < size; row++) {
      int to = rowStart[row + 1];
      for (int at = from; at < to; at++) {
        sums[columns[at]] += values[at];
      }
      for (int at = from; at < to; at++) {
        int column = columns[at];
        columns[kept] = column;
        values[kept] = sums[column];
        sums[column] = 0;
        kept += Vectors.oneIfPositive(Math.abs(values[kept]));
      }
      rowStart[row + 1] = kept;
      from = to;
    }
    return new SparseMatrix(rowStart, Arrays.copyOf(columns, kept), Arrays.copyOf(values, kept));
  }

  public int size() {
    return rowStart.length - 1;
  }

  public int rowLength(int row) {
    return rowStart[row + 1] - rowStart[row];
  }

  /** Sets {@code y} to this matrix times {@code x}. */
  public void multiply(double[] x, double[] y) {
    for (int row = 0; row < size(); row++) {
      double sum = 0;
      for (int at = rowStart[row]; at < rowStart[row + 1]; at++) {
        sum += values[at] * x[columns[at]];
      }
      y[row] = sum;
    }
  }

  public double[][] toDense() {
    double[][] dense = new double[size()][size()];
    forEach((row, column, value) -> dense[row][column] = value);
    return dense;
  }

  /** Visits the stored entries, row by row. */
  public void forEach(EntryVisitor visitor) {
    for (int row = 0; row < size(); row++) {
      for (int at = rowStart[row]; at < rowStart[row + 1]; at++) {
        visitor.visit(row, columns[at], values[at]);
      }
    }
  }

  /** Receives the entries of a matrix. */
  @FunctionalInterface
  public interface EntryVisitor {
    void visit(int row, int column, double value);
  }

  /** Collects entries, each once and in any order; a row keeps the order in which they came. */
  public static final class Builder {
    private final int size;
    private int[] rows = new int[16];
    private int[] columns = new int[16];
    private double[] values = new double[16];
    private int count;

    public Builder(int size) {
      this.size = size;
    }

    public void add(int row, int column, double value) {
      if (count == rows.length) {
        rows = Arrays.copyOf(rows, 2 * count);
        columns = Arrays.copyOf(columns, 2 * count);
        values = Arrays.copyOf(values, 2 * count);
      }
      rows[count] = row;
      columns[count] = column;
      values[count++] = value;
    }

    public SparseMatrix build() {
      int[] rowStart = new int[size + 1];
      for (int e = 0; e < count; e++) {
        rowStart[rows[e] + 1]++;
      }
      for (int row = 0; row < size; row++) {
        rowStart[row + 1] += rowStart[row];
      }
      int[] next = rowStart.clone();
      SparseMatrix matrix = new SparseMatrix(rowStart, new int[count], new double[count]);
      for (int e = 0; e < count; e++) {
        int at = next[rows[e]]++;
        matrix.columns[at] = columns[e];
        matrix.values[at] = values[e];
      }
      return matrix;
    }
  }
}
