package org.grnbench.linalg;

import static org.grnbench.linalg.PackedMatrix.BAND;
import static org.grnbench.linalg.Panels.WIDTH;

import java.util.function.Supplier;
import org.grnbench.job.Job;

/** The inner products of a set of vectors with one another. */
public final class Gram {
  private static final String STAGE = "inner products";

  /** The most elements to pack at a time: about half of a second cache. */
  private static final int MOST_PACKED = 50_000;

  /** Receives rows of a Gram matrix. */
  @FunctionalInterface
  public interface RowVisitor {
    /** {@code row[j]} is valid for j from i on, and only during the call. */
    void visit(int i, double[] row);
  }

  private Gram() {}

  /**
   * Returns the whole, exactly symmetric matrix, over the first {@code n} elements of each vector.
   *
   * <p>It is made a strip of columns at a time, from the last. Only that strip is ever packed, and
   * its rows are allocated just before they are filled, so both stay in the cache.
   */
  public static double[][] of(double[][] vectors, int n, Job job) {
    int size = vectors.length;
    int width = Math.max(1, Math.min(BAND, MOST_PACKED / Math.max(1, n)) / WIDTH) * WIDTH;
    int strips = (size + width - 1) / width;
    double[][] gram = new double[size][];
    job.forEach(
        STAGE,
        strips,
        () -> {
          double[][] panels = new double[(Math.min(width, size) + WIDTH - 1) / WIDTH][n * WIDTH];
          return step -> {
            int first = (strips - 1 - step) * width;
            allocateFrom(first, gram);
            fillStrip(vectors, first, Math.min(first + width, size), panels, gram);
          };
        });
    return gram;
  }

  /** Returns the sum of v v' over the vectors, each cut to {@code n} elements. */
  public static double[][] ofOuterProducts(double[][] vectors, int n, Job job) {
    double[][] transposed = new double[n][vectors.length];
    for (int j = 0; j < vectors.length; j++) {
      for (int i = 0; i < n; i++) {
        transposed[i][j] = vectors[j][i];
      }
    }
    return of(transposed, vectors.length, job);
  }

  /**
   * Streams the upper triangle without ever holding it. Each thread takes one visitor; on one
   * thread the rows come in order.
   */
  public static void forEachRow(double[][] vectors, int n, Job job, Supplier<RowVisitor> visitors) {
    int size = vectors.length;
    PackedMatrix packed = PackedMatrix.ofColumns(vectors, n);
    job.forEach(
        STAGE,
        (size + BAND - 1) / BAND,
        () -> {
          RowVisitor visitor = visitors.get();
          double[][] rows = new double[Math.min(BAND, size)][size];
          return band -> {
            int from = band * BAND;
            int to = Math.min(from + BAND, size);
            packed.multiply(vectors, from, to, from, rows, 0);
            for (int i = from; i < to; i++) {
              visitor.visit(i, rows[i - from]);
            }
          };
        });
  }

  private static void allocateFrom(int first, double[][] gram) {
    synchronized (gram) {
      for (int i = first; i < gram.length && gram[i] == null; i++) {
        gram[i] = new double[gram.length];
      }
    }
  }

  /** Fills columns {@code first} to {@code end} from the diagonal down, and their mirror image. */
  private static void fillStrip(
      double[][] vectors, int first, int end, double[][] panels, double[][] gram) {
    for (int column = first; column < end; column += WIDTH) {
      Panels.pack(vectors, column, panels[(column - first) / WIDTH]);
    }
    for (int from = first; from < gram.length; from += BAND) {
      int to = Math.min(from + BAND, gram.length);
      for (int column = first; column < end; column += WIDTH) {
        int top = Math.max(from, column - (column - first) % Tile.ROWS);
        Panels.multiply(vectors, top, to, panels[(column - first) / WIDTH], gram, top, column, end);
      }
      int i = from;
      for (; i + Tile.ROWS <= to; i += Tile.ROWS) {
        mirrorTile(gram, i, first, Math.min(end, i + Tile.ROWS));
      }
      for (; i < to; i++) {
        for (int j = first; j < Math.min(end, i); j++) {
          gram[j][i] = gram[i][j];
        }
      }
    }
  }

  /** Copies part of the six rows from i on into the same columns. */
  private static void mirrorTile(double[][] gram, int i, int from, int to) {
    double[] x0 = gram[i];
    double[] x1 = gram[i + 1];
    double[] x2 = gram[i + 2];
    double[] x3 = gram[i + 3];
    double[] x4 = gram[i + 4];
    double[] x5 = gram[i + 5];
    for (int j = from; j < to; j++) {
      double[] row = gram[j];
      row[i] = x0[j];
      row[i + 1] = x1[j];
      row[i + 2] = x2[j];
      row[i + 3] = x3[j];
      row[i + 4] = x4[j];
      row[i + 5] = x5[j];
    }
  }
}
