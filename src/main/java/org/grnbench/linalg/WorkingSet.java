package org.grnbench.linalg;

import java.util.Arrays;

/**
 * Coordinate descent for a few of a lasso's coefficients, on a small dense copy of their part of H.
 * A member's row is copied only once it leaves zero.
 */
final class WorkingSet {
  private static final int MOST_PASSES = 2000;

  /** Rows are padded to a multiple of this, so that vector loops leave no tail. */
  private static final int PADDING = 8;

  private final ActiveSetLasso.Matrix matrix;

  // The members, by position.
  int count;
  final int[] indices;
  final double[] values;
  private final double[] gradient; // c - H b
  private final double[] penalty;
  private final double[] pull; // the penalty, with the coefficient's sign
  private final double[] curvature; // the diagonal of H
  private final double[] inverseCurvature;
  private final int[] gathered; // how much of each local row is filled
  private double[][] local = {};

  // The positions and values that pickNonzero found.
  final int[] picks;
  final double[] weights;

  private int padded;
  private double largestChange;

  WorkingSet(ActiveSetLasso.Matrix matrix, int capacity) {
    this.matrix = matrix;
    indices = new int[capacity];
    values = new double[capacity];
    gradient = new double[capacity + PADDING];
    penalty = new double[capacity];
    pull = new double[capacity];
    curvature = new double[capacity];
    inverseCurvature = new double[capacity];
    gathered = new int[capacity];
    picks = new int[capacity];
    weights = new double[capacity];
  }

  void add(int index, double value, double itsPenalty, double diagonal) {
    indices[count] = index;
    values[count] = value;
    penalty[count] = itsPenalty;
    pull[count] = Math.copySign(itsPenalty, value);
    curvature[count] = diagonal;
    inverseCurvature[count] = 1 / diagonal;
    gathered[count++] = 0;
  }

  /** Fills the picks and weights with the members that are not zero, and returns their number. */
  int pickNonzero() {
    int nonzero = 0;
    for (int t = 0; t < count; t++) {
      picks[nonzero] = t;
      weights[nonzero] = values[t];
      nonzero += Vectors.oneIfPositive(Math.abs(values[t]));
    }
    return nonzero;
  }

  /**
   * Descends until a pass changes no member's gradient by more than the tolerance, and returns that
   * change.
   */
  double descend(double[] c, double tolerance) {
    padded = (count + PADDING - 1) / PADDING * PADDING;
    if (local.length < padded) {
      local = new double[Math.min(gradient.length, 2 * padded)][];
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
    int passes = 0;
    do {
      pass();
    } while (largestChange > tolerance && ++passes < MOST_PASSES);
    return largestChange;
  }

  private void pass() {
    largestChange = 0;
    int t = 0;
    while (t < count) {
      if (t + 4 <= count && moveFour(t)) {
        t += 4;
      } else {
        moveOne(t++);
      }
    }
  }

  private void moveOne(int t) {
    double old = values[t];
    if (old == 0) {
      if (Math.abs(gradient[t]) <= penalty[t]) {
        return;
      }
      gather(t);
    }
    values[t] =
        Vectors.softThreshold(old * curvature[t] + gradient[t], penalty[t]) * inverseCurvature[t];
    pull[t] = Math.copySign(penalty[t], values[t]);
    Vectors.axpy(old - values[t], local[t], gradient, padded);
    note(t, old - values[t]);
  }

  /**
   * Makes four moves with one update of the gradient, if all four coefficients are nonzero and stay
   * on their side of zero, as nearly all do.
   */
  private boolean moveFour(int t) {
    double b0 = values[t];
    double b1 = values[t + 1];
    double b2 = values[t + 2];
    double b3 = values[t + 3];
    if (b0 * b1 * b2 * b3 == 0) {
      return false;
    }
    double[] h0 = local[t];
    double[] h1 = local[t + 1];
    double[] h2 = local[t + 2];
    double d0 = retreat(t, 0);
    double d1 = retreat(t + 1, d0 * h0[t + 1]);
    double d2 = retreat(t + 2, d0 * h0[t + 2] + d1 * h1[t + 2]);
    double d3 = retreat(t + 3, d0 * h0[t + 3] + d1 * h1[t + 3] + d2 * h2[t + 3]);
    if ((b0 - d0) * b0 <= 0 || (b1 - d1) * b1 <= 0 || (b2 - d2) * b2 <= 0 || (b3 - d3) * b3 <= 0) {
      return false;
    }
    values[t] = b0 - d0;
    values[t + 1] = b1 - d1;
    values[t + 2] = b2 - d2;
    values[t + 3] = b3 - d3;
    note(t, d0);
    note(t + 1, d1);
    note(t + 2, d2);
    note(t + 3, d3);
    Vectors.addFour(d0, h0, d1, h1, d2, h2, d3, local[t + 3], gradient, padded);
    return true;
  }

  /**
   * Returns what to subtract from a coefficient that keeps its sign, once its gradient has gained
   * {@code pending}.
   */
  private double retreat(int t, double pending) {
    return (pull[t] - gradient[t] - pending) * inverseCurvature[t];
  }

  private void note(int t, double move) {
    double change = Math.abs(move) * curvature[t];
    if (change > largestChange) {
      largestChange = change;
    }
  }

  private void gather(int t) {
    if (local[t] == null) {
      local[t] = new double[local.length];
    }
    matrix.gather(indices[t], indices, gathered[t], count, local[t]);
    gathered[t] = count;
  }
}
