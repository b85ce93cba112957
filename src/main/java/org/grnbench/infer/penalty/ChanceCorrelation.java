package org.grnbench.infer.penalty;

import org.apache.commons.math3.analysis.solvers.BrentSolver;
import org.apache.commons.math3.special.Beta;

/** The basis of the {@code auto} rule: how large a correlation chance alone produces. */
public final class ChanceCorrelation {
  private ChanceCorrelation() {}

  /**
   * Returns the absolute correlation that two independent normal genes exceed with probability
   * min(0.01, 1 / pairs), so that about one pair in all passes it by chance.
   */
  public static double of(int genes, int samples) {
    double chance = Math.min(0.01, 2.0 / genes / (genes - 1));
    // P(|r| > x) = I(1 - x^2; (n - 2) / 2, 1 / 2)
    return new BrentSolver(1e-14, 1e-14, 0)
        .solve(1000, x -> Beta.regularizedBeta(1 - x * x, (samples - 2) / 2.0, 0.5) - chance, 0, 1);
  }
}
