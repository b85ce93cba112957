package org.grnbench.linalg;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static org.grnbench.linalg.Lanes.COUNT;
import static org.grnbench.linalg.Lanes.DOUBLES;

import jdk.incubator.vector.DoubleVector;

/** {@link FitLoops} on the Vector API, for columns that are a whole number of vectors long. */
final class SimdFitLoops extends FitLoops {
  /** Takes three columns to a pass; the last stands in, with weight 0, for any that are missing. */
  @Override
  double residual(
      double[][] columns,
      int[] picks,
      double[] weights,
      int count,
      double[] y,
      double[] out,
      int n) {
    if (n % COUNT != 0 || count == 0) {
      return super.residual(columns, picks, weights, count, y, out, n);
    }
    int last = count - 1;
    for (int t = 0; ; t += 3) {
      double[] base = t == 0 ? y : out;
      double[] x0 = columns[picks[t]];
      double[] x1 = columns[picks[Math.min(t + 1, last)]];
      double[] x2 = columns[picks[Math.min(t + 2, last)]];
      DoubleVector a0 = broadcast(DOUBLES, weights[t]);
      DoubleVector a1 = broadcast(DOUBLES, t + 1 < count ? weights[t + 1] : 0);
      DoubleVector a2 = broadcast(DOUBLES, t + 2 < count ? weights[t + 2] : 0);
      DoubleVector squares = DoubleVector.zero(DOUBLES);
      for (int i = 0; i < n; i += COUNT) {
        DoubleVector sum = a0.fma(fromArray(DOUBLES, x0, i), fromArray(DOUBLES, base, i));
        sum = a2.fma(fromArray(DOUBLES, x2, i), a1.fma(fromArray(DOUBLES, x1, i), sum));
        sum.intoArray(out, i);
        squares = sum.fma(sum, squares);
      }
      if (t + 3 >= count) {
        return Lanes.sum(squares);
      }
    }
  }
}
