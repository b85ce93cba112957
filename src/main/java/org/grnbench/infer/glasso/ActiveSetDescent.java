package org.grnbench.infer.glasso;

import java.util.Arrays;
import java.util.List;
import org.grnbench.job.Job;
import org.grnbench.linalg.ActiveSetLasso;
import org.grnbench.linalg.Definiteness;
import org.grnbench.linalg.LassoProblem;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.SparseVector;
import org.jspecify.annotations.Nullable;

/**
 * Block coordinate descent on W (Friedman, Hastie and Tibshirani 2008), tuned. Each column keeps
 * its coefficients between sweeps, is solved only as well as the last sweep's change warrants, and
 * is passed over while it and its neighbours hardly move. A {@link Certificate} says when to stop.
 *
 * <p>The descent begins boldly: from a {@link Start} that is near the optimum, and over-relaxed.
 * Neither keeps W positive definite for certain, so the answer is tested. At any sign of trouble it
 * begins again as the paper does, where W stays positive definite as long as every column leaves a
 * positive residual variance.
 */
final class ActiveSetDescent implements Iteration {
  /** The tolerance of a column's lasso, as a share of the last sweep's largest change. */
  private static final double INNER = 0.02;

  /**
   * That share falls, as far as the least, after each sweep that leaves this much of the change.
   */
  private static final double STALLED = 0.9;

  private static final double LEAST_INNER = 1e-5;

  /** A column is passed over if it is expected to move by less than this share of that change. */
  private static final double IDLE = 0.05;

  /** What a sweep typically leaves of the change. */
  private static final double FALL = 0.2;

  /** The first sweep expects up to so many new coefficients: those that W has near their bounds. */
  private static final int MOST_EXPECTED = 96;

  /** W is shrunk by this for that purpose, so that the stronger of those on a bound come first. */
  private static final double SHRINKAGE = 0.99;

  /**
   * Over-relaxation by 1 + x leaves at least x of the change. It grows by this step while a sweep
   * leaves more than x and about another step.
   */
  private static final double RELAXATION_STEP = 0.15;

  private static final double MOST_RELAXATION = 1.7;

  /** W is stored in floats until the lassos' tolerance is below this. */
  private static final double SINGLE_PRECISION = 1e-7;

  private static final double ROUNDING = 1e-15;
  private static final int SWEEPS_BETWEEN_TESTS = 32;

  private final Component problem;
  private final double[] variances;
  private final Regressions regressions;
  private final ActiveSetLasso lasso;
  private final double[] moves; // each column's last change
  private Dual w;
  private boolean bold = true;
  private boolean firstSweep = true;
  private double relaxation = 1;
  private double inner = INNER;
  private double change;
  private long sweeps;
  private long sweepsLeft = 5; // a guess, for the progress bar

  /** The violation expected per unit of change, which says when a certificate is worth trying. */
  private double amplification = 0.4;

  private @Nullable SparseMatrix precision;

  ActiveSetDescent(Component problem, List<Start> earlier) {
    this.problem = problem;
    variances = problem.fittedVariances();
    Start start = Start.of(problem, variances, earlier);
    w = start.w();
    regressions = start.regressions();
    lasso = new ActiveSetLasso(problem.size);
    moves = new double[problem.size];
    change = problem.meanPenalty() / 2;
    wakeAll();
  }

  /** Returns what the next descent may start from, and overwrite. */
  Start solution() {
    return new Start(problem.genes, w, regressions);
  }

  @Override
  public void step(Job job) {
    precision = null;
    if (w instanceof FloatDual && inner * change < SINGLE_PRECISION) {
      w = new DoubleDual(problem, w);
      wakeAll();
    }
    double floor = w instanceof FloatDual ? 4 * SINGLE_PRECISION : ROUNDING;
    double tolerance = Math.max(floor, inner * change);
    double largest = 0;
    for (int j = 0; j < problem.size; j++) {
      job.step("columns", sweeps * problem.size + j, (sweeps + sweepsLeft) * problem.size);
      if (isIdle(j)) {
        largest = Math.max(largest, FALL * moves[j]);
      } else if (update(j, tolerance)) {
        largest = Math.max(largest, moves[j]);
      } else {
        restart();
        return;
      }
    }
    w.flush();
    if (!firstSweep) {
      adapt(largest / change);
    }
    firstSweep = false;
    change = largest;
    if (++sweeps % SWEEPS_BETWEEN_TESTS == 0 && !isDefinite()) {
      restart();
    }
  }

  /** Adapts to the share of the change that a sweep has left. */
  private void adapt(double left) {
    if (left > STALLED) {
      // On ill-conditioned data a small breach can hide a large error in the coefficients.
      inner = Math.min(inner, Math.max(LEAST_INNER, inner / 4));
    }
    if (left > 1) {
      relaxation = Math.max(1, relaxation - RELAXATION_STEP);
    } else if (bold && left > relaxation - 1 + 0.8 * RELAXATION_STEP) {
      relaxation = Math.min(MOST_RELAXATION, relaxation + RELAXATION_STEP);
    }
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

  /** Solves column j's lasso and moves that column of W to W b, unless W proves indefinite. */
  private boolean update(int j, double tolerance) {
    SparseVector b = regressions.coefficients()[j];
    LassoProblem column = w.column(j);
    if (firstSweep) {
      w.sumOfRow(j, bold ? SHRINKAGE : 0);
      lasso.admit(column, tolerance, MOST_EXPECTED, b);
    }
    double breach = lasso.resume(column, tolerance, b);
    double residual = variances[j];
    for (int t = 0; t < b.size(); t++) {
      residual -= b.value(t) * column.fitted(b.index(t));
    }
    if (!(residual > 0 && breach < 1)) {
      return false;
    }
    regressions.residuals()[j] = residual;

    moves[j] = w.replace(j, relaxation, variances[j]);
    return true;
  }

  /** Goes to the paper's start; if that failed too, the columns were solved too loosely. */
  private void restart() {

    if (!bold) {
      inner /= 10;
    }
    bold = false;
    firstSweep = true;
    relaxation = 1;
    precision = null;
    change = problem.meanPenalty();
    w.flush();
    problem.feasibleStart(w::set);
    for (int j = 0; j < problem.size; j++) {
      regressions.coefficients()[j].clear();
      regressions.residuals()[j] = variances[j];
    }
    wakeAll();
  }

  private void wakeAll() {
    Arrays.fill(moves, Double.POSITIVE_INFINITY);
  }

  private boolean isDefinite() {
    return !bold || Definiteness.isPositive(precision());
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

    sweepsLeft = (long) Math.max(1, Math.ceil(Math.log(tolerance / change) / Math.log(FALL)));
    double expected = amplification * change + w.error();
    if (expected > tolerance && change > ROUNDING) {
      return expected;
    }
    double gap = Certificate.gap(problem, precision(), w, tolerance, job);
    if (gap <= tolerance && !isDefinite()) {
      restart();
      return Double.POSITIVE_INFINITY;
    }
    amplification = Math.min(100, Math.min(gap, 20 * tolerance) / change);
    wakeAll(); // an idle column may be the one at fault
    return gap;
  }
}
