package org.grnbench.linalg;

/**
 * A sparse matrix in jagged diagonals (Saad 1989): every row's first entry, then every second one,
 * and so on, the longest rows first. A product is then a few long loops, where compressed rows of
 * three entries would mispredict a branch at the end of each.
 */
final class JaggedMatrix {
  private final int[][] columns;
  private final double[][] values;

  /**
   * Takes some rows of a matrix, none of them empty and the longest first.
   *
   * @param position the new number of each column
   */
  JaggedMatrix(SparseMatrix matrix, int[] rows, int[] position) {
    columns = new int[matrix.rowLength(rows[0])][];
    values = new double[columns.length][];
    for (int d = 0, count = rows.length; d < columns.length; d++) {
      while (matrix.rowLength(rows[count - 1]) <= d) {
        count--;
      }
      columns[d] = new int[count];
      values[d] = new double[count];
      for (int i = 0; i < count; i++) {
        int at = matrix.rowStart()[rows[i]] + d;
        columns[d][i] = position[matrix.columns()[at]];
        values[d][i] = matrix.values()[at];
      }
    }
  }

  int rows() {
    return columns[0].length;
  }

  /** Sets {@code y} to this matrix times {@code x}. */
  void multiply(double[] x, double[] y) {
    int[] firstColumns = columns[0];
    double[] firstValues = values[0];
    for (int i = 0; i < firstColumns.length; i++) {
      y[i] = firstValues[i] * x[firstColumns[i]];
    }
    for (int d = 1; d < columns.length; d++) {
      int[] column = columns[d];
      double[] value = values[d];
      for (int i = 0; i < column.length; i++) {
        y[i] += value[i] * x[column[i]];
      }
    }
  }
}
