package org.grnbench.infer.glasso;

import java.util.List;
import org.grnbench.infer.Centered;
import org.grnbench.infer.penalty.PenalizedMethod;
import org.grnbench.param.NumberOrRule;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.param.Settings;

/** The parameters and costs that the three graphical lassos share. */
abstract class GlassoMethod extends PenalizedMethod {
  static final Parameter<NumberOrRule> LAMBDA =
      Parameter.numberOrRule(
          "lambda",
          AUTO,
          Range.above(0),
          List.of(AUTO, EBIC, STARS),
          "The penalty; larger gives fewer edges.");
  static final Parameter<Double> TOLERANCE =
      Parameter.number(
          "tolerance",
          "1e-4",
          Range.atLeast(1e-12).atMost(0.1),
          "The largest breach of the optimality conditions to accept, on the correlation scale.");
  static final Parameter<Boolean> PENALIZE_DIAGONAL =
      Parameter.flag("penalize-diagonal", true, "Penalise the precision matrix's diagonal too.");
  static final Parameter<GlassoSolver> SOLVER =
      Parameter.choice(
          "solver", GlassoSolver.ACTIVE_SET, "The algorithm; all give the same answer.");

  private final Parameter<NumberOrRule> penalty;

  GlassoMethod(Parameter<NumberOrRule> penalty) {
    this.penalty = penalty;
  }

  @Override
  public boolean givesPrecision() {
    return true;
  }

  /** Counts what any fit needs. How large the components are is known only after screening. */
  @Override
  public long bytesNeeded(int genes, int samples, Settings settings) {
    long held = genes <= Correlations.MOST_HELD ? 4L * genes * genes : 0;
    return (held + 16L * genes * samples) * pathsAtOnce(settings.get(penalty));
  }

  @Override
  protected List<Parameter<?>> penaltyParameters() {
    return List.of(penalty);
  }

  @Override
  protected NumberOrRule penalty(Settings settings, Centered data) {
    return settings.get(penalty);
  }
}
