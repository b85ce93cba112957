package org.grnbench.infer.space;

import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.grnbench.infer.Centered;
import org.grnbench.infer.Problem;
import org.grnbench.infer.penalty.PenaltyPath;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.param.Settings;

/**
 * ESPACE (Yu et al. 2017): SPACE with a lighter penalty on the pairs of known hubs. Unlike the
 * authors' package it never leaves the rounds early, so at alpha = 1 it is SPACE.
 */
public final class Espace extends Space {
  private static final Parameter<Double> ALPHA =
      Parameter.number(
          "alpha", "0.8", Range.above(0).atMost(1), "Share of the penalty that a hub's pairs get.");

  @Override
  public String name() {
    return "espace";
  }

  @Override
  public String summary() {
    return "SPACE with a lighter penalty on the edges of known hubs.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(LAMBDA, ALPHA, TOLERANCE, STANDARDIZE);
  }

  @Override
  public Set<Problem.Prior> priors() {
    return Set.of(Problem.Prior.HUBS);
  }

  @Override
  protected PenaltyPath path(Centered data, Problem problem, Settings settings) {
    boolean[] hubs = data.marks(problem.hubs());
    double alpha = settings.get(ALPHA);
    double[] shares = new double[data.size()];
    Arrays.setAll(shares, gene -> hubs[gene] ? alpha : 1);
    return new SpacePath(data, shares, settings.get(TOLERANCE));
  }
}
