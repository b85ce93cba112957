package org.grnbench.infer.glasso;

import java.util.List;

/** The ways to solve the graphical lasso. All minimise one objective and stop on one measure. */
public enum GlassoSolver {
  /** Tuned block coordinate descent, the only one that a path starts warm. */
  ACTIVE_SET(12),
  /** Block coordinate descent as first published. */
  TEXTBOOK(40),
  /** The alternating direction method of multipliers. */
  ADMM(90),
  /** The proximal Newton method. */
  QUIC(90);

  /** Roughly the memory for each entry of a component's matrix, to begin with. */
  final int bytesPerEntry;

  GlassoSolver(int bytesPerEntry) {
    this.bytesPerEntry = bytesPerEntry;
  }

  Iteration start(Component problem, List<Start> earlier) {
    return switch (this) {
      case ACTIVE_SET -> new ActiveSetDescent(problem, earlier);
      case TEXTBOOK -> new TextbookDescent(problem);
      case ADMM -> new Admm(problem);
      case QUIC -> new Quic(problem);
    };
  }
}
