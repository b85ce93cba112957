package org.grnbench.infer.glasso;

import java.util.List;

/** The ways to solve the graphical lasso. All minimise one objective and stop on one measure. */
public enum GlassoSolver {
  /** Tuned block coordinate descent, the only one that a path starts warm. */
  ACTIVE_SET,
  /** Block coordinate descent as first published. */
  TEXTBOOK,
  /** The alternating direction method of multipliers. */
  ADMM,
  /** The proximal Newton method. */
  QUIC;

  Iteration start(Component problem, List<ActiveSetDescent.Solution> earlier) {
    return switch (this) {
      case ACTIVE_SET -> new ActiveSetDescent(problem, earlier);
      case TEXTBOOK -> new TextbookDescent(problem);
      case ADMM -> new Admm(problem);
      case QUIC -> new Quic(problem);
    };
  }
}
