package org.grnbench.linalg;

/** The scalar loop behind {@link LeastSquares#residual}. */
class FitLoops {
  /**
   * Sets {@code out} to y plus {@code weights[t] * columns[picks[t]]} for each t below {@code
   * count}, and returns its squared length.
   */
  double residual(
      double[][] columns,
      int[] picks,
      double[] weights,
      int count,
      double[] y,
      double[] out,
      int n) {
    Vectors.addRows(columns, picks, weights, count, y, out, n);
    return Vectors.dot(out, out, n);
  }
}
