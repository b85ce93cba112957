package org.grnbench.infer.glasso;

import java.util.List;
import java.util.Set;
import org.grnbench.infer.Centered;
import org.grnbench.infer.Problem;
import org.grnbench.infer.penalty.PenaltyPath;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.param.Settings;

/** The extended graphical lasso of Yu et al. (2017): a lighter penalty on every entry of a hub. */
public final class HubGlasso extends GlassoMethod {
  private static final Parameter<Double> ALPHA =
      Parameter.number(
          "alpha",
          "0.8",
          Range.above(0).atMost(1),
          "The share of the penalty that a hub's entries bear.");

  public HubGlasso() {
    super(LAMBDA);
  }

  @Override
  public String name() {
    return "eglasso";
  }

  @Override
  public String summary() {
    return "Graphical lasso with a lighter penalty on known hub genes.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(LAMBDA, ALPHA, TOLERANCE, PENALIZE_DIAGONAL, SOLVER, STANDARDIZE);
  }

  @Override
  public Set<Problem.Prior> priors() {
    return Set.of(Problem.Prior.HUBS);
  }

  @Override
  protected PenaltyPath path(Centered data, Problem problem, Settings settings) {
    boolean[] hub = data.marks(problem.hubs());
    boolean diagonal = settings.get(PENALIZE_DIAGONAL);
    double alpha = settings.get(ALPHA);
    return new GlassoPath(
        data,
        settings,
        lambda -> {
          PenaltyMatrix entries =
              (i, j) -> i == j && !diagonal ? 0 : hub[i] || hub[j] ? alpha * lambda : lambda;
          return entries.withFloor(alpha * lambda);
        });
  }
}
