package org.grnbench.linalg;

import java.util.Arrays;
import java.util.function.IntFunction;

/**
 * Minimises b'Hb / 2 - c'b + sum of L_k |b_k| for a positive semidefinite H, with one coefficient
 * held at zero. That is one gene's regression on the others, in the graphical lasso and in
 * neighbourhood selection alike.
 *
 * <p>Coordinate descent runs on a {@link WorkingSet}. H b is then formed as a sum of rows of H and
 * scanned for coefficients that should enter, until none should. Only the rows of coefficients that
 * leave zero are ever asked for. An instance serves one thread.
 */
public final class ActiveSetLasso {
  /** The working set grows by no more than this, or than its own size, in one round. */
  private static final int GROWTH = 128;

  /** Coefficients within this many tolerances of entering are kept in the working set. */
  private static final double NEAR = 2;

  /** What the solver asks of H. */
  public interface Matrix {
    /**
     * Sets {@code out[t]} to H at this row and {@code columns[t]}. A solve's first call for a row
     * starts from 0.
     */
    void gather(int row, int[] columns, int from, int to, double[] out);

    /** Sets {@code out} to the weighted sum of some rows, all gathered from in this solve. */
    void combine(int[] rows, double[] weights, int count, double[] out);
  }

  private final Matrix matrix;
  private final double[] diagonal;
  private final WorkingSet set;
  private final double[] fitted;
  private final int[] candidates;
  private final double[] scratch;

  /** Takes H as rows, each of which must stay valid to the end of the solve that asked for it. */
  public ActiveSetLasso(IntFunction<double[]> rows, double[] diagonal) {
    this(new LazyRows(rows, new double[diagonal.length][]), diagonal);
  }

  /** Takes H and its positive diagonal, either of which may change between solves. */
  public ActiveSetLasso(Matrix matrix, double[] diagonal) {
    this.matrix = matrix;
    this.diagonal = diagonal;
    set = new WorkingSet(matrix, diagonal.length);
    fitted = new double[diagonal.length];
    candidates = new int[diagonal.length];
    scratch = new double[diagonal.length];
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
    set.count = 0;
    for (int t = 0; t < b.size(); t++) {
      set.add(b.index(t), b.value(t), penalties[b.index(t)], diagonal[b.index(t)]);
    }
    if (set.count == 0) {
      Arrays.fill(fitted, 0);
      admitViolators(c, penalties, held, tolerance);
    }
    double change;
    int nonzero;
    do {
      change = set.descend(c, tolerance);
      nonzero = set.pickNonzero();
      for (int t = 0; t < nonzero; t++) {
        set.picks[t] = set.indices[set.picks[t]];
      }
      matrix.combine(set.picks, set.weights, nonzero, fitted);
    } while (change <= tolerance && admitViolators(c, penalties, held, tolerance));

    b.clear();
    for (int t = 0; t < nonzero; t++) {
      b.add(set.picks[t], set.weights[t]);
    }
    for (int t = 0; t < set.count; t++) {
      if (set.values[t] == 0 && excess(c, penalties, set.indices[t]) > -NEAR * tolerance) {
        b.add(set.indices[t], 0);
      }
    }
    return change;
  }

  /** Returns H b for the last solution. The caller may overwrite it; the next solve does. */
  public double[] fitted() {
    return fitted;
  }

  /**
   * Admits those that want to enter, or nearly. Returns whether any wants it by more than the
   * tolerance.
   */
  private boolean admitViolators(double[] c, double[] penalties, int held, double tolerance) {
    int found = findCandidates(c, penalties, held, -NEAR * tolerance);
    double least = Double.NEGATIVE_INFINITY;
    int room = Math.max(GROWTH, set.count);
    if (found > room) {
      for (int t = 0; t < found; t++) {
        scratch[t] = excess(c, penalties, candidates[t]);
      }
      Arrays.sort(scratch, 0, found);
      least = scratch[found - room];
    }
    boolean violated = false;
    for (int t = 0; t < found; t++) {
      int k = candidates[t];
      double excess = excess(c, penalties, k);
      if (excess >= least) {
        set.add(k, 0, penalties[k], diagonal[k]);
        violated |= excess > tolerance;
      }
    }
    return violated;
  }

  /** Lists the coefficients outside the working set whose excess is above a margin. */
  private int findCandidates(double[] c, double[] penalties, int held, double margin) {
    // The members are hidden from the scan, as nothing compares above NaN.
    double heldValue = fitted[held];
    fitted[held] = Double.NaN;
    for (int t = 0; t < set.count; t++) {
      scratch[t] = fitted[set.indices[t]];
      fitted[set.indices[t]] = Double.NaN;
    }
    int size = fitted.length;
    int found = 0;
    for (int k = 0; (k = Vectors.firstApart(c, fitted, penalties, margin, k, size)) < size; ) {
      // Where there is one there are often more, and a loop without branches finds those sooner.
      for (int end = Math.min(size, k + 32); k < end; k++) {
        candidates[found] = k;
        found += excess(c, penalties, k) > margin ? 1 : 0;
      }
    }
    for (int t = 0; t < set.count; t++) {
      fitted[set.indices[t]] = scratch[t];
    }
    fitted[held] = heldValue;
    return found;
  }

  /** Returns by how much a coefficient's gradient outweighs its penalty. */
  private double excess(double[] c, double[] penalties, int k) {
    return Math.abs(c[k] - fitted[k]) - penalties[k];
  }

  private record LazyRows(IntFunction<double[]> source, double[][] rows) implements Matrix {
    @Override
    public void gather(int row, int[] columns, int from, int to, double[] out) {
      if (from == 0) {
        rows[row] = source.apply(row);
      }
      Vectors.gather(rows[row], columns, from, to, out);
    }

    @Override
    public void combine(int[] picks, double[] weights, int count, double[] out) {
      Vectors.combine(rows, picks, weights, count, out, rows.length);
    }
  }
}
