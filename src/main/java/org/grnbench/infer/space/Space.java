package org.grnbench.infer.space;

import java.util.Arrays;
import java.util.List;
import org.grnbench.infer.Centered;
import org.grnbench.infer.Problem;
import org.grnbench.infer.penalty.PenalizedMethod;
import org.grnbench.infer.penalty.PenaltyPath;
import org.grnbench.param.NumberOrRule;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.param.Settings;

/**
 * SPACE (Peng et al. 2009), with all genes weighted alike. Unlike the authors' package, its answer
 * is checked in double precision, and it keeps partial correlations between -1 and 1.
 */
public sealed class Space extends PenalizedMethod permits Espace {
  static final Parameter<NumberOrRule> LAMBDA =
      Parameter.numberOrRule(
          "lambda",
          AUTO,
          Range.above(0),
          List.of(AUTO, STARS),
          "Penalty on each partial correlation; larger is sparser.");
  static final Parameter<Double> TOLERANCE =
      Parameter.number(
          "tolerance",
          "1e-4",
          Range.atLeast(1e-12).atMost(0.1),
          "Largest step that any partial correlation may have left.");

  @Override
  public String name() {
    return "space";
  }

  @Override
  public String summary() {
    return "Sparse partial correlations by one joint regression of all genes.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(LAMBDA, TOLERANCE, STANDARDIZE);
  }

  @Override
  public boolean givesPrecision() {
    return true;
  }

  @Override
  public long bytesNeeded(int genes, int samples, Settings settings) {
    int paths = pathsAtOnce(settings.get(LAMBDA));
    return 8L * genes * (8L * samples + paths * (samples + 10L * Math.min(genes, samples)));
  }

  @Override
  protected List<Parameter<?>> penaltyParameters() {
    return List.of(LAMBDA);
  }

  @Override
  protected NumberOrRule penalty(Settings settings, Centered data) {
    return settings.get(LAMBDA);
  }

  @Override
  protected PenaltyPath path(Centered data, Problem problem, Settings settings) {
    double[] shares = new double[data.size()];
    Arrays.fill(shares, 1);
    return new SpacePath(data, shares, settings.get(TOLERANCE));
  }
}
