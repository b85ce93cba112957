package org.grnbench.linalg;

import java.util.Arrays;

/**
 * The right factor of matrix products, laid out in narrow panels that stay in the first cache. It
 * is immutable, so threads may share it. Every entry of a product is summed in the same order
 * wherever it falls, so results do not depend on how the work is split, nor on the vector width.
 */
public final class PackedMatrix {
  private static final Tile TILE = Simd.ENABLED ? new SimdTile() : new Tile();
  private static final int WIDTH = TILE.width();

  /** A good number of left rows for one call of {@link #multiply}. */
  public static final int BAND = 64;

  private final double[][] panels;
  private final int depth;
  private final int columns;

  private PackedMatrix(int depth, int columns) {
    this.panels = new double[(columns + WIDTH - 1) / WIDTH][depth * WIDTH];
    this.depth = depth;
    this.columns = columns;
  }

  /** Packs the matrix whose columns are the first {@code depth} elements of each vector. */
  public static PackedMatrix ofColumns(double[][] vectors, int depth) {
    PackedMatrix packed = new PackedMatrix(depth, vectors.length);
    for (int j = 0; j < vectors.length; j++) {
      double[] panel = packed.panels[j / WIDTH];
      double[] vector = vectors[j];
      for (int k = 0, at = j % WIDTH; k < depth; k++, at += WIDTH) {
        panel[at] = vector[k];
      }
    }
    return packed;
  }

  /** Packs the matrix whose rows are the first {@code columns} elements of each vector. */
  public static PackedMatrix ofRows(double[][] vectors, int columns) {
    PackedMatrix packed = new PackedMatrix(vectors.length, columns);
    for (int j = 0; j < columns; j += WIDTH) {
      double[] panel = packed.panels[j / WIDTH];
      for (int k = 0; k < vectors.length; k++) {
        System.arraycopy(vectors[k], j, panel, k * WIDTH, Math.min(WIDTH, columns - j));
      }
    }
    return packed;
  }

  /** Returns the whole product of {@code left} and this matrix. */
  public double[][] multiply(double[][] left) {
    double[][] product = new double[left.length][columns];
    for (int from = 0; from < left.length; from += BAND) {
      multiply(left, from, Math.min(from + BAND, left.length), 0, product, from);
    }
    return product;
  }

  /**
   * Multiplies rows {@code from} to {@code to} of {@code left} by this matrix, into the rows of
   * {@code out} that start at {@code outRow}. Columns before {@code firstColumn} may be skipped.
   */
  public void multiply(
      double[][] left, int from, int to, int firstColumn, double[][] out, int outRow) {
    int whole = from + (to - from) / Tile.ROWS * Tile.ROWS;
    double[][] edge = new double[Tile.ROWS][WIDTH];
    double[][] lastRows = new double[Tile.ROWS][];
    Arrays.setAll(lastRows, r -> left[Math.min(whole + r, to - 1)]);
    for (int column = firstColumn / WIDTH * WIDTH; column < columns; column += WIDTH) {
      double[] panel = panels[column / WIDTH];
      int width = Math.min(WIDTH, columns - column);
      for (int i = from; i < to; i += Tile.ROWS) {
        int row = outRow + i - from;
        if (i < whole && width == WIDTH) {
          TILE.multiply(left, i, panel, depth, out, row, column);
        } else {
          TILE.multiply(i < whole ? left : lastRows, i < whole ? i : 0, panel, depth, edge, 0, 0);
          for (int r = 0; r < Math.min(Tile.ROWS, to - i); r++) {
            System.arraycopy(edge[r], 0, out[row + r], column, width);
          }
        }
      }
    }
  }
}
