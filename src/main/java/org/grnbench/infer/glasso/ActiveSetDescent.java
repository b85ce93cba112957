package org.grnbench.infer.glasso;

import java.util.Arrays;
import java.util.List;
import org.grnbench.job.Job;
import org.grnbench.linalg.ActiveSetLasso;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.SparseVector;
import org.jspecify.annotations.Nullable;

/**
 * Block coordinate descent on W (Friedman, Hastie and Tibshirani 2008), tuned. Each column keeps
 * its coefficients between sweeps, is solved only as well as the last sweep's change warrants, and
 * is passed over while it and its neighbours hardly move. A {@link Certificate} says when to stop.
 *
 * <p>W stays positive definite as long as every column leaves a positive residual variance. A warm
 * start need not; the descent then starts again from the paper's matrix, which does.
 */
final class ActiveSetDescent implements Iteration {
  /** The tolerance of a column's lasso, as a share of the last sweep's largest change. */
  private static final double INNER = 0.015;

  /** A column is passed over if it is expected to move by less than this share of that change. */
  private static final double IDLE = 0.05;

  /** W is stored in floats, which halves the memory traffic, until it changes by less than this. */
  private static final double SINGLE_PRECISION = 5e-6;

  private static final double ROUNDING = 1e-15;

  private final Component problem;
  private final double[] variances;

  private final double[] diagonal; // of W, which reaches the variances in the first sweep
  private final Regressions regressions;
  private final SymmetricRows w;
  private final ActiveSetLasso lasso;
  private final double[] moves; // each column's last change
  private double change;
  private double inner = INNER;
  private boolean cold;
  private long sweeps;
  private long sweepsLeft = 5; // a guess, for the progress bar

  /** The violation expected per unit of change, which says when a certificate is worth trying. */
  private double amplification = 0.6;

  private @Nullable SparseMatrix precision;

  /** What a finished descent leaves for the next one to start from, and to overwrite. */
  record Solution(int[] genes, SymmetricRows w, Regressions regressions) {}

  ActiveSetDescent(Component problem, List<Solution> earlier) {
    this.problem = problem;
    int p = problem.size;
    variances = problem.fittedVariances();
    boolean same = earlier.size() == 1 && Arrays.equals(earlier.get(0).genes, problem.genes);
    w = same ? earlier.get(0).w : new SymmetricRows(p);
    regressions = same ? earlier.get(0).regressions : Regressions.empty(variances);
    cold = earlier.isEmpty();
    if (cold) {
      problem.feasibleStart(w::set);
    } else if (!same) {
      double[] row = new double[p];
      for (int i = 0; i < p; i++) {
        row[i] = variances[i];
        w.set(i, row);
        row[i] = 0;
      }
      earlier.forEach(this::adopt);
    }
    diagonal = new double[p];
    moves = new double[p];

    lasso = new ActiveSetLasso(w, diagonal);
    begin();
  }

  private void begin() {
    Arrays.setAll(diagonal, w::diagonal);
    Arrays.fill(moves, Double.POSITIVE_INFINITY);
    change = problem.meanPenalty();
    w.rewind();
  }

  /** Copies in the part of an earlier solution that lies in this component. */
  private void adopt(Solution earlier) {
    int[] here = new int[earlier.genes.length];
    Arrays.setAll(here, i -> Arrays.binarySearch(problem.genes, earlier.genes[i]));
    double[] from = new double[here.length];
    double[] to = new double[problem.size];
    for (int i = 0; i < here.length; i++) {
      if (here[i] < 0) {
        continue;
      }
      earlier.w.read(i, from);
      for (int j = 0; j < here.length; j++) {
        if (here[j] >= 0) {
          to[here[j]] = from[j];
        }
      }
      w.set(here[i], to);
      SparseVector b = earlier.regressions.coefficients()[i];
      for (int t = 0; t < b.size(); t++) {
        if (here[b.index(t)] >= 0) {
          regressions.coefficients()[here[i]].add(here[b.index(t)], b.value(t));
        }
      }
    }
  }

  Solution solution() {
    return new Solution(problem.genes, w, regressions);
  }

  @Override
  public void step(Job job) {
    precision = null;
    double tolerance = Math.max(ROUNDING, inner * change);
    if (change < SINGLE_PRECISION || inner < INNER) {
      w.widen();
    }
    double largest = 0;
    for (int j = 0; j < problem.size; j++) {
      job.step("columns", sweeps * problem.size + j, (sweeps + sweepsLeft) * problem.size);
      if (isIdle(j)) {
        w.keep(j);
      } else if (update(j, tolerance)) {
        largest = Math.max(largest, moves[j]);
      } else {
        restart();
        return;
      }
    }
    change = largest;
    sweeps++;
  }

  private boolean isIdle(int j) {
    double threshold = IDLE * change;
    SparseVector b = regressions.coefficients()[j];
    boolean idle = moves[j] < threshold;
    for (int t = 0; idle && t < b.size(); t++) {
      idle = moves[b.index(t)] * Math.abs(b.value(t)) < threshold;
    }
    return idle;
  }

  /** Solves column j's lasso and sets that column of W to W b, unless that would be indefinite. */
  private boolean update(int j, double tolerance) {
    SparseVector b = regressions.coefficients()[j];
    lasso.solve(problem.s[j], problem.penalties(j), j, tolerance, b);
    double[] column = lasso.fitted();
    double residual = variances[j] - b.dot(column);
    if (!(residual > 0)) {
      return false;
    }
    regressions.residuals()[j] = residual;
    column[j] = variances[j];
    diagonal[j] = variances[j];
    moves[j] = w.replace(j, column);
    return true;
  }

  /** Goes back to the paper's start; if that failed too, the columns were solved too loosely. */
  private void restart() {
    if (cold) {
      inner /= 10;
    }
    cold = true;
    problem.feasibleStart(w::set);
    for (int j = 0; j < problem.size; j++) {
      regressions.coefficients()[j].clear();
      regressions.residuals()[j] = variances[j];
    }
    begin();
  }

  @Override
  public SparseMatrix precision() {
    if (precision == null) {
      precision = regressions.precision();
    }
    return precision;
  }

  @Override
  public double gap(double tolerance, Job job) {
    // A sweep typically divides the change by five.
    sweepsLeft = (long) Math.max(1, Math.ceil(Math.log(change / tolerance) / Math.log(5)));
    if (amplification * change > tolerance && change > ROUNDING) {
      return amplification * change;
    }
    double gap = Certificate.gap(problem, precision(), w, tolerance, job);
    amplification = 1.1 * Math.min(gap, 20 * tolerance) / Math.max(change, ROUNDING);
    Arrays.fill(moves, Double.POSITIVE_INFINITY); // an idle column may be the one at fault
    return gap;
  }
}
