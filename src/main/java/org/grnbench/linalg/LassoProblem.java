package org.grnbench.linalg;

/**
 * The terms of b'Hb / 2 - c'b + the sum of L_k |b_k|, in whatever precision they are stored. H is
 * positive semidefinite and on about the scale of correlations. It remembers the last product H b.
 */
public interface LassoProblem {
  /** Returns the index of the coefficient that stays zero. */
  int held();

  /** Returns c_k. */
  double target(int k);

  /** Returns L_k. */
  double penalty(int k);

  /** Sets {@code out[t * stride + u]} to H at {@code indices[t]} and {@code indices[u]}. */
  void gather(int[] indices, int count, float[] out, int stride);

  /** Forms H b, from the entries of b. */
  void fit(int[] indices, double[] values, int count);

  /** Returns an entry of H b. */
  double fitted(int k);

  /** Sets bit k if the {@link #excess} of k is above the margin, with 32 bits to a word. */
  void mark(double margin, int[] words);

  default double gradient(int k) {
    return target(k) - fitted(k);
  }

  /** Returns by how much a coefficient's gradient outweighs its penalty. */
  default double excess(int k) {
    return Math.abs(gradient(k)) - penalty(k);
  }
}
