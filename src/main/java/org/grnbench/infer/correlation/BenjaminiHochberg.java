package org.grnbench.infer.correlation;

import java.util.function.IntToDoubleFunction;

/** The step-up rule of Benjamini and Hochberg (1995), which bounds the false discovery rate. */
public final class BenjaminiHochberg {
  private BenjaminiHochberg() {}

  /**
   * Returns the number of tests rejected: the largest k whose k-th smallest p-value is at most
   * level k / tests. A caller that knows the strongest to be rejected, or the weakest not to be,
   * need give only the p-values between.
   *
   * @param known how many of the smallest p-values are known to be rejected
   * @param count how many p-values after those are given
   * @param ascending gives them, from index 0
   */
  public static long rejections(
      double level, long tests, long known, int count, IntToDoubleFunction ascending) {
    int kept = count;
    while (kept > 0 && !passes(ascending.applyAsDouble(kept - 1), known + kept, level, tests)) {
      kept--;
    }
    return known + kept;
  }

  /** Says whether a p-value of this rank, counted from 1, lies on or under the rule's line. */
  static boolean passes(double pValue, long rank, double level, long tests) {
    return rank > 0 && pValue * tests <= level * rank;
  }
}
