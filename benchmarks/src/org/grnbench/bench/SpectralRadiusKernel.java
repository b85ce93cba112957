package org.grnbench.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.SpectralRadius;
import org.grnbench.param.Names;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;
import org.grnbench.simulate.Generator;
import org.grnbench.simulate.LinearGenerator;

/** The spectral radius of the matrix that {@code simulate linear} draws with the same seed. */
public final class SpectralRadiusKernel implements Kernel {
  private static final double TOLERANCE = 1e-9;
  private static final LinearGenerator LINEAR = new LinearGenerator();
  private static final Parameter<Integer> GENES =
      Parameter.integer("genes", 100, 50, Generator.MOST_GENES, "The genes of a family A network.");

  @Override
  public String name() {
    return "spectral-radius";
  }

  @Override
  public String summary() {
    return "The largest modulus of a sparse network's eigenvalues, to 1e-9";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(GENES);
  }

  @Override
  public List<String> variants() {
    return List.of("krylov", "squaring", "dense", "commons-math", "netlib");
  }

  @Override
  public Trial prepare(String variant, Settings settings, long seed) {
    Settings network = LINEAR.settings(Map.of("genes", settings.get(GENES).toString()));
    Solver solver =
        switch (variant) {
          case "krylov" -> SpectralRadius.KRYLOV::compute;
          case "squaring" -> SpectralRadius.SQUARING::compute;
          case "dense" -> SpectralRadius.DENSE::compute;
          case "commons-math" -> (matrix, estimates) -> OtherRadii.byCommonsMath(matrix.toDense());
          case "netlib" -> (matrix, estimates) -> OtherRadii.byNetlib(matrix.toDense());
          default -> throw Names.unknown("variant", variant, variants());
        };
    return new RadiusTrial(solver, LINEAR.unscaledMatrix(network, seed));
  }

  @FunctionalInterface
  interface Solver {
    double radius(SparseMatrix matrix, DoubleConsumer estimates);
  }

  record RadiusTrial(Solver solver, SparseMatrix matrix) implements Trial {
    @Override
    public Double run() {
      return solver.radius(matrix, estimate -> {});
    }

    @Override
    public void verify() {
      double radius = run();
      double expected = OtherRadii.bySubspaceIteration(matrix);
      if (!(Math.abs(radius / expected - 1) <= TOLERANCE)) {
        throw new IllegalStateException("the radius is " + expected + ", not " + radius);
      }
    }

    /** Errors are relative to the last answer, which {@link #verify} vouches for. */
    @Override
    public List<TracePoint> trace() {
      double radius = run();
      List<TracePoint> points = new ArrayList<>();
      long start = System.nanoTime();
      solver.radius(
          matrix,
          estimate -> {
            double error = Math.max(Math.ulp(1.0), Math.abs(estimate / radius - 1));
            points.add(new TracePoint((System.nanoTime() - start) / 1e9, error));
          });
      return points;
    }
  }
}
