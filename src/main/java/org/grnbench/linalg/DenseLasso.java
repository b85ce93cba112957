package org.grnbench.linalg;

/** A {@link LassoProblem} in double precision. The arrays are shared, not copied. */
public final class DenseLasso implements LassoProblem {
  private final double[][] h;
  private final double[] fitted;
  private double[] c = {};
  private double[] penalties = {};
  private int held;

  /** Takes the rows of H, and the array that is to hold H b. */
  public DenseLasso(double[][] h, double[] fitted) {
    this.h = h;
    this.fitted = fitted;
  }

  /** Sets the other terms, and returns this problem. */
  public DenseLasso pose(double[] c, double[] penalties, int held) {
    this.c = c;
    this.penalties = penalties;
    this.held = held;
    return this;
  }

  @Override
  public int held() {
    return held;
  }

  @Override
  public double target(int k) {
    return c[k];
  }

  @Override
  public double penalty(int k) {
    return penalties[k];
  }

  @Override
  public void gather(int[] indices, int count, float[] out, int stride) {
    for (int t = 0; t < count; t++) {
      double[] row = h[indices[t]];
      for (int u = 0; u <= t; u++) {
        float entry = (float) row[indices[u]];
        out[t * stride + u] = entry;
        out[u * stride + t] = entry;
      }
    }
  }

  @Override
  public void fit(int[] indices, double[] values, int count) {
    Vectors.combine(h, indices, values, count, fitted, fitted.length);
  }

  @Override
  public double fitted(int k) {
    return fitted[k];
  }

  @Override
  public void mark(double margin, int[] words) {
    Vectors.markApart(c, fitted, penalties, margin, fitted.length, words);
  }
}
