package org.grnbench.infer.glasso;

import java.util.List;
import org.grnbench.infer.Centered;
import org.grnbench.infer.Problem;
import org.grnbench.infer.penalty.PenaltyPath;
import org.grnbench.param.NumberOrRule;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;

/**
 * The graphical lasso of Friedman, Hastie and Tibshirani (2008), with one penalty for all pairs.
 */
public final class Glasso extends GlassoMethod {
  public Glasso() {
    super(LAMBDA);
  }

  @Override
  public String name() {
    return "glasso";
  }

  @Override
  public String summary() {
    return "Graphical lasso: a sparse precision matrix by penalised likelihood.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(LAMBDA, TOLERANCE, PENALIZE_DIAGONAL, SOLVER, STANDARDIZE);
  }

  /**
   * A sweep reads a row of W for each edge, and chance alone gives a gene about p exp(-n lambda^2 /
   * 2) edges. A search for the penalty costs about as much as a full matrix does.
   */
  @Override
  public boolean isBrief(int genes, int samples, Settings settings) {
    NumberOrRule lambda = settings.get(LAMBDA);
    double share =
        lambda.isNumber()
            ? Math.exp(-samples * lambda.number() * lambda.number() / 2)
            : lambda.rule().equals(AUTO) ? 0 : 1;
    return settings.get(SOLVER) == GlassoSolver.ACTIVE_SET
        && !lambda.rule().equals(STARS)
        && (double) genes * genes * (2.0 * samples + 100 + 8 * genes * share) < 7e9;
  }

  @Override
  protected PenaltyPath path(Centered data, Problem problem, Settings settings) {
    boolean diagonal = settings.get(PENALIZE_DIAGONAL);
    return new GlassoPath(
        data, settings, lambda -> PenaltyMatrix.uniform(lambda, diagonal ? lambda : 0));
  }
}
