package org.grnbench.bench;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.grnbench.infer.Centered;
import org.grnbench.infer.glasso.GlassoSolver;
import org.grnbench.infer.glasso.GraphicalLasso;
import org.grnbench.infer.glasso.PenaltyMatrix;
import org.grnbench.job.Job;
import org.grnbench.model.Expression;
import org.grnbench.param.Names;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.param.Settings;
import org.grnbench.simulate.Generator;
import org.grnbench.simulate.GgmGenerator;

/** The graphical lasso, from data in memory to the precision matrix. */
public final class PrecisionMatrixKernel implements Kernel {
  static final Parameter<Integer> GENES =
      Parameter.integer(
          "genes", 231, 10, Generator.MOST_GENES, "The genes of a scale-free network.");
  static final Parameter<Integer> SAMPLES =
      Parameter.integer("samples", 200, 3, 100_000, "The samples.");
  private static final Parameter<Double> LAMBDA =
      Parameter.number("lambda", "0.2", Range.above(0), "The penalty, on the correlation scale.");
  private static final Parameter<Double> TOLERANCE =
      Parameter.number(
          "tolerance", "1e-4", Range.atLeast(1e-12), "The optimality violation to reach.");

  @Override
  public String name() {
    return "precision-matrix";
  }

  @Override
  public String summary() {
    return "The graphical lasso, to a stated optimality violation";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(GENES, SAMPLES, LAMBDA, TOLERANCE);
  }

  @Override
  public List<String> variants() {
    return Arrays.stream(GlassoSolver.values()).map(Names::of).toList();
  }

  @Override
  public Trial prepare(String variant, Settings settings, long seed) {
    return new GlassoTrial(
        Names.find("variant", variant, List.of(GlassoSolver.values()), Names::of),
        simulate(settings, seed),
        PenaltyMatrix.uniform(settings.get(LAMBDA), settings.get(LAMBDA)),
        settings.get(TOLERANCE),
        Job.onThreads(1));
  }

  /** Returns co-expression data with noise 0.1, of the size that the settings give. */
  static Expression simulate(Settings settings, long seed) {
    GgmGenerator generator = new GgmGenerator();
    Map<String, String> given =
        Map.of(
            "genes",
            settings.get(GENES).toString(),
            "samples",
            settings.get(SAMPLES).toString(),
            "noise",
            "0.1");
    return generator.generate(generator.settings(given), seed).data();
  }

  record GlassoTrial(
      GlassoSolver solver, Expression data, PenaltyMatrix penalty, double tolerance, Job job)
      implements Trial {
    @Override
    public GraphicalLasso.Fit run() {
      return start().solve(penalty, tolerance, job);
    }

    @Override
    public void verify() {
      double violation = start().violation(penalty, run().precision(), job);
      if (!(violation <= tolerance)) {
        throw new IllegalStateException(
            "the optimality violation is " + violation + ", above " + tolerance);
      }
    }

    @Override
    public List<TracePoint> trace() {
      List<TracePoint> points = new ArrayList<>();
      long[] origin = {System.nanoTime()};
      start()
          .solve(
              penalty,
              tolerance,
              job,
              violation -> {
                long paused = System.nanoTime();
                double error = violation.getAsDouble();
                if (Double.isFinite(error)) {
                  points.add(new TracePoint((paused - origin[0]) / 1e9, error));
                }
                origin[0] += System.nanoTime() - paused;
              });
      return points;
    }

    private GraphicalLasso start() {
      return GraphicalLasso.of(Centered.of(data, true), solver);
    }
  }
}
