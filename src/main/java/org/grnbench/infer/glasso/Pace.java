package org.grnbench.infer.glasso;

/**
 * Follows the largest change of each sweep of an {@link ActiveSetDescent}, and sets from it how
 * well the next sweep solves its columns and how far it over-relaxes them.
 */
final class Pace {
  /**
   * From this attempt on there is no over-relaxation, and each is ten times as strict as the last.
   */
  static final int FIRST_SAFE_ATTEMPT = 2;

  /** A column's tolerance starts as this share of the change, and may fall as far as the least. */
  private static final double FIRST_SHARE = 0.02;

  private static final double LEAST_SHARE = 1e-5;

  /** Sweeps that leave this much of the change have stalled. */
  private static final double STALLED = 0.9;

  private static final double RELAXATION_STEP = 0.15;
  private static final double MOST_RELAXATION = 1.7;
  private static final int SWEEPS_IN_A_RUN = 16;

  private double change;
  private double changeBeforeRun = Double.POSITIVE_INFINITY;
  private double share;
  private double relaxation = 1;
  private double mostRelaxation;
  private int sweeps;

  Pace(double expectedChange, int attempt) {
    change = expectedChange;
    share = FIRST_SHARE * Math.pow(0.1, Math.max(0, attempt - FIRST_SAFE_ATTEMPT));
    mostRelaxation = attempt < FIRST_SAFE_ATTEMPT ? MOST_RELAXATION : 1;
  }

  double change() {
    return change;
  }

  double tolerance() {
    return share * change;
  }

  double relaxation() {
    return Math.min(relaxation, mostRelaxation);
  }

  boolean isFirstSweep() {
    return sweeps == 0;
  }

  /** Takes a sweep's largest change. Returns false if it ends a whole run that has stalled. */
  boolean record(double largest) {
    double left = sweeps == 0 ? 0 : largest / change;
    change = largest;
    if (left > STALLED && share > LEAST_SHARE) {
      share /= 4; // on ill-conditioned data a small breach can hide a large error
    }
    // Over-relaxing by 1 + x leaves at least x, so it pays only while sweeps leave well over x.
    if (left > relaxation - 1 + 0.8 * RELAXATION_STEP) {
      relaxation += RELAXATION_STEP;
    }
    if (++sweeps % SWEEPS_IN_A_RUN != 0) {
      return true;
    }
    boolean stalled = change > STALLED * changeBeforeRun;
    changeBeforeRun = change;
    if (stalled) {
      mostRelaxation = Math.max(1, relaxation() - RELAXATION_STEP); // too much of it can cycle
    }
    return !stalled;
  }
}
