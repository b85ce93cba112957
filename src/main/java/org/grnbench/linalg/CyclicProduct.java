package org.grnbench.linalg;

import java.util.Arrays;
import org.apache.commons.math3.util.ArithmeticUtils;

/**
 * An irreducible matrix A with its period h divided out. The rows fall into h classes that A maps
 * round in a circle, so its eigenvalues come in rings of h with one modulus, which no iteration can
 * tell apart. The block P of A^h on any one class has each ring once, as its h-th power: a cycle of
 * any length becomes a single number. P is kept as its h factors. Serves one thread.
 */
final class CyclicProduct {
  private final JaggedMatrix[] factors;
  private final int entries;
  private double[] current;
  private double[] next;

  /** Takes an irreducible matrix of at least two rows. */
  CyclicProduct(SparseMatrix matrix) {
    int[][] classes = classes(matrix);
    int[] position = new int[matrix.size()];
    int smallest = 0;
    for (int c = 0; c < classes.length; c++) {
      sortLongestFirst(matrix, classes[c]);
      for (int i = 0; i < classes[c].length; i++) {
        position[classes[c][i]] = i;
      }
      smallest = classes[c].length < classes[smallest].length ? c : smallest;
    }
    // The rows of class c read class c + 1, so a product runs down the classes.
    factors = new JaggedMatrix[classes.length];
    for (int f = 0; f < factors.length; f++) {
      int[] rows = classes[Math.floorMod(smallest - 1 - f, classes.length)];
      factors[f] = new JaggedMatrix(matrix, rows, position);
    }
    entries = matrix.values().length;
    current = new double[matrix.size()];
    next = new double[matrix.size()];
  }

  int size() {
    return factors[factors.length - 1].rows();
  }

  int period() {
    return factors.length;
  }

  /** Returns the number of multiplications in one product. */
  int entries() {
    return entries;
  }

  /**
   * Replaces {@code x} by P^power x scaled to length 1, and returns the logarithm of the length
   * taken out, which is minus infinity if the product is zero.
   */
  double advance(double[] x, int power) {
    System.arraycopy(x, 0, current, 0, size());
    double logLength = 0;
    for (int step = 1; step <= power; step++) {
      for (int f = 0; f < factors.length; f++) {
        factors[f].multiply(current, next);
        double[] product = next;
        next = current;
        current = product;
        int rows = factors[f].rows();
        double squares = Vectors.dot(product, product, rows);
        boolean last = step == power && f == factors.length - 1;
        if (squares == 0) {
          Arrays.fill(x, 0);
          return Double.NEGATIVE_INFINITY;
        } else if (last || squares < 1e-40 || squares > 1e40) {
          Vectors.scale(1 / Math.sqrt(squares), product, rows);
          logLength += Math.log(squares) / 2;
        }
      }
    }
    System.arraycopy(current, 0, x, 0, size());
    return logLength;
  }

  /** Fills {@code transpose} with a multiple of P' and returns the logarithm of what is left. */
  double toDense(double[][] transpose) {
    double[] logLengths = new double[size()];
    for (int j = 0; j < size(); j++) {
      transpose[j][j] = 1;
      logLengths[j] = advance(transpose[j], 1);
    }
    double longest = Arrays.stream(logLengths).max().orElseThrow();
    for (int j = 0; j < size() && Double.isFinite(longest); j++) {
      Vectors.scale(Math.exp(logLengths[j] - longest), transpose[j], size());
    }
    return longest;
  }

  /** The period is the greatest divisor of every entry's mismatch in breadth-first depth. */
  private static int[][] classes(SparseMatrix matrix) {
    int n = matrix.size();
    int[] depth = new int[n];
    int[] queue = new int[n];
    depth[0] = 1;
    int period = 0;
    for (int head = 0, tail = 1; head < tail; head++) {
      int row = queue[head];
      for (int at = matrix.rowStart()[row]; at < matrix.rowStart()[row + 1]; at++) {
        int column = matrix.columns()[at];
        if (depth[column] == 0) {
          depth[column] = depth[row] + 1;
          queue[tail++] = column;
        } else if (period != 1) {
          period = ArithmeticUtils.gcd(period, depth[row] + 1 - depth[column]);
        }
      }
    }
    int[] sizes = new int[period];
    for (int row = 0; row < n; row++) {
      sizes[depth[row] % period]++;
    }
    int[][] classes = new int[period][];
    Arrays.setAll(classes, c -> new int[sizes[c]]);
    for (int row = 0; row < n; row++) {
      classes[depth[row] % period][--sizes[depth[row] % period]] = row;
    }
    return classes;
  }

  private static void sortLongestFirst(SparseMatrix matrix, int[] rows) {
    long[] keys = new long[rows.length];
    Arrays.setAll(keys, i -> ((long) -matrix.rowLength(rows[i]) << Integer.SIZE) + rows[i]);
    Arrays.sort(keys);
    Arrays.setAll(rows, i -> (int) keys[i]);
  }
}
