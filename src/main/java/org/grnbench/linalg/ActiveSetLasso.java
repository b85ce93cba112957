package org.grnbench.linalg;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Minimises b'Hb / 2 - c'b + sum of L_k |b_k| for a positive semidefinite H, with one coefficient
 * held at zero. That is one gene's regression on the others, in the graphical lasso and in
 * neighbourhood selection alike.
 *
 * <p>Coordinate descent runs on a small dense copy of H for a working set. H b is then formed as a
 * sum of rows of H and scanned for coefficients that should enter, until none should. Only the rows
 * of coefficients that leave zero are ever asked for. An instance serves one thread.
 */
public final class ActiveSetLasso {
  private static final int MOST_PASSES = 2000;

  /** The working set grows by no more than this, or than its own size, in one round. */
  private static final int GROWTH = 128;

  /** Coefficients within this many tolerances of entering are kept in the working set. */
  private static final double NEAR = 2;

  private final int size;
  private final IntFunction<double[]> rows;
  private final double[] diagonal;
  private final double[] fitted;
  private final boolean[] isMember;
  private final int[] candidates;
  private final double[] excess;

  // The working set, by position.
  private int count;
  private final int[] indices;
  private final double[] values;
  private final double[] gradient; // c - H b
  private final double[] penalty;
  private final double[] inverseDiagonal;
  private final double[][] fullRows;
  private double[][] local = new double[0][];
  private final int[] gathered; // how much of each local row is filled

  private final int[] picks;
  private final double[] weights;

  /**
   * Readies the solver for a matrix H.
   *
   * @param rows gives a row of H, which must stay valid to the end of the solve that asked for it
   * @param diagonal the positive diagonal of H
   */
  public ActiveSetLasso(IntFunction<double[]> rows, double[] diagonal) {
    this.size = diagonal.length;
    this.rows = rows;
    this.diagonal = diagonal;
    fitted = new double[size];
    isMember = new boolean[size];
    candidates = new int[size];
    excess = new double[size];
    indices = new int[size];
    values = new double[size];
    gradient = new double[size + 8];
    penalty = new double[size];
    inverseDiagonal = new double[size];
    fullRows = new double[size][];
    gathered = new int[size];
    picks = new int[size];
    weights = new double[size];
  }

  /**
   * Solves until no step, and no coefficient left out, would change its own gradient by more than
   * the tolerance.
   *
   * @param held the index of the coefficient that stays zero
   * @param b the start, empty for a cold one; replaced by the solution, with zeros for coefficients
   *     that are close to entering
   * @return the last such change, which is above the tolerance if the solver gave up
   */
  public double solve(double[] c, double[] penalties, int held, double tolerance, SparseVector b) {
    count = 0;
    isMember[held] = true;
    for (int t = 0; t < b.size(); t++) {
      admit(b.index(t), b.value(t), penalties);
    }
    if (count == 0) {
      Arrays.fill(fitted, 0);
      admitViolators(c, penalties, tolerance);
    }
    double change;
    do {
      change = descend(c, tolerance);
      Vectors.combine(fullRows, picks, weights, pickNonzero(), fitted, size);
    } while (change <= tolerance && admitViolators(c, penalties, tolerance));

    b.clear();
    isMember[held] = false;
    for (int t = 0; t < count; t++) {
      isMember[indices[t]] = false;
      if (values[t] != 0 || Math.abs(gradient[t]) > penalty[t] - NEAR * tolerance) {
        b.add(indices[t], values[t]);
      }
    }
    return change;
  }

  /** Returns H b for the last solution. The caller may overwrite it; the next solve does. */
  public double[] fitted() {
    return fitted;
  }

  private void admit(int index, double value, double[] penalties) {
    isMember[index] = true;
    indices[count] = index;
    values[count] = value;
    penalty[count] = penalties[index];
    inverseDiagonal[count] = 1 / diagonal[index];
    gathered[count++] = 0;
  }

  /**
   * Admits those that want to enter, or nearly. Returns whether any wants it by more than the
   * tolerance.
   */
  private boolean admitViolators(double[] c, double[] penalties, double tolerance) {
    int found = 0;
    double largest = 0;
    double near = -NEAR * tolerance;
    // Members sit on their bounds and would stop the scan, so they are hidden from it.
    for (int t = 0; t < count; t++) {
      weights[t] = fitted[indices[t]];
      fitted[indices[t]] = c[indices[t]];
    }
    for (int k = Vectors.firstApart(c, fitted, penalties, near, 0, size);
        k < size;
        k = Vectors.firstApart(c, fitted, penalties, near, k + 1, size)) {
      if (!isMember[k]) {
        candidates[found] = k;
        excess[found] = Math.abs(c[k] - fitted[k]) - penalties[k];
        if (excess[found] > largest) {
          largest = excess[found];
        }
        found++;
      }
    }
    for (int t = 0; t < count; t++) {
      fitted[indices[t]] = weights[t];
    }
    double least = Double.NEGATIVE_INFINITY;
    int room = Math.max(GROWTH, count);
    if (found > room) {
      double[] sorted = Arrays.copyOf(excess, found);
      Arrays.sort(sorted);
      least = sorted[found - room];
    }
    for (int t = 0; t < found; t++) {
      if (excess[t] >= least) {
        int k = candidates[t];
        gradient[count] = c[k] - fitted[k];
        admit(k, 0, penalties);
      }
    }
    return largest > tolerance;
  }

  /** Runs coordinate descent on the working set, and returns the last pass's largest change. */
  private double descend(double[] c, double tolerance) {
    int padded = (count + 7) & -8;
    if (local.length < padded) {
      local = new double[Math.min(size + 8, 2 * padded)][];
      Arrays.fill(gathered, 0, count, 0);
    }
    int nonzero = pickNonzero();
    for (int t = 0; t < nonzero; t++) {
      gather(picks[t]);
    }
    Vectors.combine(local, picks, weights, nonzero, gradient, padded);
    for (int t = 0; t < count; t++) {
      gradient[t] = c[indices[t]] - gradient[t];
    }
    double change;
    int pass = 0;
    do {
      change = pass(padded);
    } while (change > tolerance && ++pass < MOST_PASSES);
    return change;
  }

  /**
   * Moves each coefficient in turn. The gradient is brought up to date after every fourth move, and
   * meanwhile only where it is read.
   */
  private double pass(int padded) {
    double largest = 0;
    int t = 0;
    while (t < count) {
      int moved = 0;
      for (; t < count && moved < 4; t++) {
        double old = values[t];
        double z = gradient[t];
        for (int m = 0; m < moved; m++) {
          z = Math.fma(weights[m], local[picks[m]][t], z);
        }
        double move = (z - Math.copySign(penalty[t], old != 0 ? old : z)) * inverseDiagonal[t];
        if (old == 0) {
          if (Math.abs(z) <= penalty[t]) {
            continue;
          }
          gather(t);
        } else if ((old + move) * old <= 0) {
          move =
              Vectors.softThreshold(old + z * inverseDiagonal[t], penalty[t] * inverseDiagonal[t])
                  - old;
        }
        values[t] = old + move;
        picks[moved] = t;
        weights[moved++] = -move;
        double change = Math.abs(move) * local[t][t];
        if (change > largest) {
          largest = change;
        }
      }
      Vectors.addRows(local, picks, weights, moved, gradient, gradient, padded);
    }
    return largest;
  }

  /** Completes the local copy of one member's row. */
  private void gather(int t) {
    if (gathered[t] == 0) {
      fullRows[t] = rows.apply(indices[t]);
      if (local[t] == null) {
        local[t] = new double[local.length];
      }
    }
    double[] from = fullRows[t];
    double[] to = local[t];
    for (int u = gathered[t]; u < count; u++) {
      to[u] = from[indices[u]];
    }
    gathered[t] = count;
  }

  private int pickNonzero() {
    int nonzero = 0;
    for (int t = 0; t < count; t++) {
      if (values[t] != 0) {
        picks[nonzero] = t;
        weights[nonzero++] = values[t];
      }
    }
    return nonzero;
  }
}
