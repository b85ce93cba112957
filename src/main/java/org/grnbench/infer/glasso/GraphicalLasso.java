package org.grnbench.infer.glasso;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.DoubleSupplier;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.grnbench.infer.Centered;
import org.grnbench.job.Job;
import org.grnbench.linalg.Cholesky;
import org.grnbench.linalg.SparseMatrix;
import org.jspecify.annotations.Nullable;

/**
 * The graphical lasso on one covariance matrix S: for a penalty matrix L, it minimises -log det
 * Omega + trace(S Omega) + the sum over all i and j of L_ij |Omega_ij|. Each solve starts from the
 * last. An instance serves one caller at a time.
 */
public final class GraphicalLasso {
  /** A solver gives up after this many steps in which its gap has not halved. */
  private static final int PATIENCE = 200;

  /**
   * A solution.
   *
   * @param precision the nonzero entries of Omega on and above the diagonal
   * @param converged whether the gap is within the tolerance
   * @param gap a bound on the {@link #violation}
   * @param steps the most sweeps or Newton steps that a component took
   */
  public record Fit(SparseMatrix precision, boolean converged, double gap, int steps) {}

  private final Correlations s;
  private final GlassoSolver solver;
  private final @Nullable Start[] lastOfGene;

  GraphicalLasso(Correlations s, GlassoSolver solver) {
    this.s = s;
    this.solver = solver;
    lastOfGene = new Start[s.size()];
  }

  public static GraphicalLasso of(Centered data, GlassoSolver solver) {
    return new GraphicalLasso(Correlations.of(data), solver);
  }

  /** Takes a covariance matrix, and refuses one that is not symmetric and positive semidefinite. */
  public static GraphicalLasso of(double[][] covariance, GlassoSolver solver) {
    return new GraphicalLasso(Correlations.of(covariance), solver);
  }

  /** Solves until the {@link #violation} is within the tolerance, the components in parallel. */
  public Fit solve(PenaltyMatrix penalty, double tolerance, Job job) {
    return solve(penalty, tolerance, job, violation -> {});
  }

  /**
   * Solves as above, and after each step on the largest component offers the observer a way to
   * measure that component's violation.
   */
  public Fit solve(
      PenaltyMatrix penalty, double tolerance, Job job, Consumer<DoubleSupplier> observer) {
    List<int[]> components = Screening.components(s, penalty, job);
    Component.requireMemory(
        components.isEmpty() ? 0 : components.get(0).length, solver.bytesPerEntry);
    // All are taken at once, so that a solve cut short leaves no mixture of old and new behind.
    List<List<Start>> earlier = components.stream().map(this::takeEarlier).toList();
    Fit[] fits = new Fit[components.size()];
    IntConsumer worker =
        c -> {
          Job part = c == 0 ? job : job.inner();
          fits[c] =
              solve(
                  components.get(c),
                  earlier.get(c),
                  penalty,
                  tolerance,
                  part,
                  c == 0 ? observer : violation -> {});
        };
    job.silent().forEach("components", fits.length, () -> worker);
    return join(components, fits);
  }

  private Fit solve(
      int[] genes,
      List<Start> earlier,
      PenaltyMatrix penalty,
      double tolerance,
      Job job,
      Consumer<DoubleSupplier> observer) {
    if (genes.length == 1) {
      int g = genes[0];
      double[] omega = {1 / (1 + penalty.at(g, g) / (s.deviation(g) * s.deviation(g)))};
      return new Fit(new SparseMatrix(new int[] {0, 1}, new int[] {0}, omega), true, 0, 0);
    }
    Component problem = new Component(s, penalty, genes, job);
    Iteration iteration = solver.start(problem, earlier);
    DoubleSupplier violation = () -> problem.violation(iteration.precision(), job.silent());
    int steps = 0;
    int lastHalving = 0;
    double mark = Double.POSITIVE_INFINITY;
    double gap;
    do {
      job.check();
      iteration.step(job);
      gap = iteration.gap(tolerance, job);
      observer.accept(violation);
      if (gap < mark / 2) {
        mark = gap;
        lastHalving = steps;
      }
    } while (++steps < lastHalving + PATIENCE && !(gap <= tolerance));
    if (!(gap <= tolerance)) {
      gap = violation.getAsDouble();
    } else if (iteration instanceof ActiveSetDescent descent) {
      Start solution = descent.solution();
      for (int g : genes) {
        lastOfGene[g] = solution;
      }
    }
    return new Fit(iteration.precision(), gap <= tolerance, gap, steps);
  }

  /** Returns the earlier solutions that hold any of these genes, and forgets them for these. */
  private List<Start> takeEarlier(int[] genes) {
    List<Start> earlier = new ArrayList<>();
    for (int g : genes) {
      Start solution = lastOfGene[g];
      lastOfGene[g] = null;
      if (solution != null && !earlier.contains(solution)) {
        earlier.add(solution);
      }
    }
    return earlier;
  }

  /** Puts the components' solutions together, on the data's own scale. */
  private Fit join(List<int[]> components, Fit[] fits) {
    SparseMatrix.Builder entries = new SparseMatrix.Builder(s.size());
    boolean converged = true;
    double gap = 0;
    int steps = 0;
    for (int c = 0; c < fits.length; c++) {
      int[] genes = components.get(c);
      fits[c].precision.forEach(
          (i, j, value) -> {
            if (j <= i) {
              entries.add(
                  genes[j], genes[i], value / (s.deviation(genes[i]) * s.deviation(genes[j])));
            }
          });
      converged &= fits[c].converged;
      gap = Math.max(gap, fits[c].gap);
      steps = Math.max(steps, fits[c].steps);
    }
    return new Fit(entries.build(), converged, gap, steps);
  }

  /**
   * Returns the exact largest breach of the optimality conditions, on the correlation scale, for
   * the upper triangle of any Omega. It costs the inverse of the whole matrix.
   */
  public double violation(PenaltyMatrix penalty, SparseMatrix precision, Job job) {
    SparseMatrix.Builder both = new SparseMatrix.Builder(s.size());
    precision.forEach(
        (i, j, value) -> {
          both.add(i, j, value * s.deviation(i) * s.deviation(j));
          if (i != j) {
            both.add(j, i, value * s.deviation(i) * s.deviation(j));
          }
        });
    return new Component(s, penalty, IntStream.range(0, s.size()).toArray(), job)
        .violation(both.build(), job);
  }

  /** Returns trace(S Omega) - log det Omega, the objective without its penalty. */
  public double loss(SparseMatrix precision, Job job) {
    double loss = 0;
    for (int[] genes : Screening.components(precision)) {
      job.check();
      double[][] lower = new double[genes.length][genes.length];
      for (int i = 0; i < genes.length; i++) {
        for (int at = precision.rowStart()[genes[i]];
            at < precision.rowStart()[genes[i] + 1];
            at++) {
          int j = Arrays.binarySearch(genes, precision.columns()[at]);
          lower[j][i] = precision.values()[at];
          loss +=
              (i == j ? 1 : 2)
                  * lower[j][i]
                  * s.at(genes[i], genes[j])
                  * s.deviation(genes[i])
                  * s.deviation(genes[j]);
        }
      }
      if (!Cholesky.factor(lower, genes.length)) {
        return Double.POSITIVE_INFINITY;
      }
      loss -= Cholesky.logDeterminant(lower, genes.length);
    }
    return loss;
  }
}
