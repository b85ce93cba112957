package org.grnbench.infer.glasso;

import org.grnbench.job.Job;
import org.grnbench.linalg.SparseMatrix;

/** A solver at work on one {@link Component}. */
interface Iteration {
  /** Takes one step: a sweep over the columns, say, or a Newton step. */
  void step(Job job);

  /** Returns the current Omega, both triangles. */
  SparseMatrix precision();

  /**
   * Returns a bound on {@link Component#violation} for the current Omega if that is within the
   * tolerance. Above the tolerance it may be only an estimate.
   */
  double gap(double tolerance, Job job);
}
