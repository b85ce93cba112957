package org.grnbench.infer.penalty;

import org.grnbench.infer.Estimate;
import org.grnbench.job.Job;

/** One method on one data set, fitted at falling penalties. It serves one thread. */
public interface PenaltyPath {
  /** Fits at a penalty, starting from the last fit if there was one. */
  Estimate fit(double penalty, Job job);

  /** Returns the smallest penalty that gives no edge. */
  double emptyPenalty(Job job);

  /** Returns the penalty at which a pair enters when its correlation is {@code correlation}. */
  double penaltyAt(double correlation);

  /**
   * Returns trace(S Omega) - log det Omega for one of this path's fits. Only a method that offers
   * {@code ebic} needs it.
   */
  default double loss(Estimate fit, Job job) {
    throw new UnsupportedOperationException("this method has no likelihood");
  }
}
