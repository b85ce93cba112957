package org.grnbench.infer.space;

import static org.grnbench.linalg.PackedMatrix.BAND;

import java.util.Arrays;
import org.grnbench.infer.Centered;
import org.grnbench.job.Job;
import org.grnbench.linalg.Largest;
import org.grnbench.linalg.PackedMatrix;
import org.grnbench.linalg.Vectors;

/**
 * For given precisions w, minimises the sum of |e_i|^2 / 2 and L_ij |rho_ij|, where e_i = x_i - the
 * sum over j of rho_ij sqrt(w_j / w_i) x_j and each rho lies between -1 and 1.
 *
 * <p>Coordinate descent runs on a working set of pairs and keeps the residuals current. One matrix
 * product then gives the step that every pair would take, which renews the set and is the gap.
 */
final class JointRegression {
  private static final int MOST_SWEEPS = 3000;

  /** The working set is renewed once the steps have shrunk to this share of the last gap. */
  private static final double RENEWAL = 0.2;

  /** A renewal adds no more than this to a gene's pairs, or than it already has. */
  private static final int GROWTH = 8;

  private final double[][] x;
  private final int samples;
  private final double[] variances;
  private final double[] shares;
  private final double[][] residuals;
  private final double[] roots; // sqrt(w)
  private final Row[] rows;

  /** The pairs of one gene with later ones that are in the working set. */
  record Row(int[] partners, double[] rho) {
    Row copy() {
      return new Row(partners, rho.clone());
    }

    /** Returns, of as many leading pairs as there are steps, at most so many with the largest. */
    Row mostUrgent(double[] steps, int most) {
      if (steps.length <= most) {
        return new Row(Arrays.copyOf(partners, steps.length), Arrays.copyOf(rho, steps.length));
      }
      int[] kept = Largest.positions(steps, most);
      Arrays.sort(kept);
      return new Row(
          Arrays.stream(kept).map(at -> partners[at]).toArray(),
          Arrays.stream(kept).mapToDouble(at -> rho[at]).toArray());
    }
  }

  /**
   * Starts from {@code start}, which it then owns, at w = 1.
   *
   * @param shares a pair's penalty is multiplied by the smaller of its two genes' shares
   */
  JointRegression(Centered data, double[] shares, Row[] start) {
    this.x = data.vectors();
    this.samples = data.samples();
    this.variances = data.variances();
    this.shares = shares;
    this.rows = start;
    this.residuals = new double[x.length][samples];
    this.roots = new double[x.length];
    Arrays.fill(roots, 1);
  }

  Row[] rows() {
    return rows;
  }

  /** Returns the square roots of w. */
  double[] roots() {
    return roots;
  }

  /** Sets each w_i to 1 over the variance of the last solve's residual. */
  void updatePrecisions() {
    for (int i = 0; i < x.length; i++) {
      double variance = Vectors.dot(residuals[i], residuals[i], samples);
      roots[i] = 1 / Math.sqrt(Math.max(variance, 1e-12 * variances[i]));
    }
  }

  /** Returns the largest step left, which is above the tolerance only if the sweeps ran out. */
  double solve(double penalty, double tolerance, Job job) {
    computeResiduals();
    double gap = sweep(penalty);
    int sweepsLeft = MOST_SWEEPS;
    do {
      double goal = renewalIsCostly() ? 0 : RENEWAL * gap;
      sweepsLeft -= descend(penalty, Math.max(goal, tolerance / 2), sweepsLeft, job);
      gap = renewWorkingSet(penalty, job);
    } while (gap > tolerance && sweepsLeft > 0);
    return gap;
  }

  /** Says whether renewing the working set takes longer than about ten sweeps of it. */
  private boolean renewalIsCostly() {
    long members = Arrays.stream(rows).mapToLong(row -> row.rho.length).sum();
    return 200 * members < (long) x.length * x.length;
  }

  /**
   * Sweeps until no step exceeds the goal, and returns how often. Between sweeps it adds Nesterov's
   * momentum, which starts again whenever the objective rises (O'Donoghue and Candes 2015).
   */
  private int descend(double penalty, double goal, int mostSweeps, Job job) {
    double[][] lastRho = Arrays.stream(rows).map(row -> row.rho.clone()).toArray(double[][]::new);
    double[][] lastResiduals =
        Arrays.stream(residuals).map(double[]::clone).toArray(double[][]::new);
    double last = Double.NEGATIVE_INFINITY;
    int falls = 0;
    int sweeps = 1;
    for (; sweep(penalty) > goal && sweeps < mostSweeps; sweeps++) {
      job.check();
      double objective = objective(penalty);
      falls = objective < last ? falls + 1 : 0;
      last = objective;
      for (int i = 0; i < x.length; i++) {
        extrapolate(rows[i].rho, lastRho[i], falls / (falls + 2.0));
        extrapolate(residuals[i], lastResiduals[i], falls / (falls + 2.0));
      }
    }
    if (sweeps > 10) {
      computeResiduals(); // momentum compounds their rounding errors
    }
    return sweeps;
  }

  private static void extrapolate(double[] now, double[] last, double momentum) {
    for (int k = 0; k < now.length; k++) {
      double value = now[k];
      now[k] = value + momentum * (value - last[k]);
      last[k] = value;
    }
  }

  private double objective(double penalty) {
    double sum = 0;
    for (int i = 0; i < x.length; i++) {
      sum += Vectors.dot(residuals[i], residuals[i], samples) / 2;
      for (int at = 0; at < rows[i].rho.length; at++) {
        sum += penalty * share(i, rows[i].partners[at]) * Math.abs(rows[i].rho[at]);
      }
    }
    return sum;
  }

  private void computeResiduals() {
    for (int i = 0; i < x.length; i++) {
      System.arraycopy(x[i], 0, residuals[i], 0, samples);
    }
    for (int i = 0; i < x.length; i++) {
      for (int at = 0; at < rows[i].rho.length; at++) {
        int j = rows[i].partners[at];
        move(i, j, roots[j] / roots[i], rows[i].rho[at]);
      }
    }
  }

  /** Steps each pair of the working set once, and returns the largest step. */
  private double sweep(double penalty) {
    double largest = 0;
    for (int i = 0; i < x.length; i++) {
      int[] partners = rows[i].partners;
      double[] rho = rows[i].rho;
      for (int at = 0; at < partners.length; at++) {
        int j = partners[at];
        double a = roots[j] / roots[i];
        double gradient =
            a * Vectors.dot(x[j], residuals[i], samples)
                + Vectors.dot(x[i], residuals[j], samples) / a;
        double best = minimizer(i, j, rho[at], gradient, penalty);
        double step = best - rho[at];
        if (step != 0) {
          largest = Math.max(largest, Math.abs(step));
          move(i, j, a, step);
          rho[at] = best;
        }
      }
    }
    return largest;
  }

  private void move(int i, int j, double a, double step) {
    Vectors.axpy(-step * a, x[j], residuals[i], samples);
    Vectors.axpy(-step / a, x[i], residuals[j], samples);
  }

  private double share(int i, int j) {
    return Math.min(shares[i], shares[j]);
  }

  /** With a = sqrt(w_j / w_i), the curvature in rho_ij is a^2 S_jj + S_ii / a^2. */
  private double minimizer(int i, int j, double rho, double gradient, double penalty) {
    double a = roots[j] / roots[i];
    double curvature = a * a * variances[j] + variances[i] / (a * a);
    double best =
        Vectors.softThreshold(gradient + curvature * rho, penalty * share(i, j)) / curvature;
    return Math.abs(best) > 1 ? Math.signum(best) : best;
  }

  /**
   * With u = x sqrt(w) and f = e / sqrt(w), the gradient of pair i, j is the inner product of (f_i,
   * u_i) and (u_j, f_j).
   */
  private double renewWorkingSet(double penalty, Job job) {
    int size = x.length;
    double[][] left = new double[size][2 * samples];
    double[][] right = new double[size][2 * samples];
    for (int i = 0; i < size; i++) {
      double inverse = 1 / roots[i];
      for (int k = 0; k < samples; k++) {
        left[i][k] = right[i][samples + k] = residuals[i][k] * inverse;
        right[i][k] = left[i][samples + k] = x[i][k] * roots[i];
      }
    }
    PackedMatrix packed = PackedMatrix.ofColumns(right, 2 * samples);
    double bound = penalty * Arrays.stream(shares).min().orElse(1);
    double[] gaps = new double[size];
    job.forEach(
        "pairs",
        (size + BAND - 1) / BAND,
        () -> {
          double[][] gradients = new double[Math.min(BAND, size)][size];
          Row scratch = new Row(new int[size], new double[size]);
          double[] steps = new double[size];
          return band -> {
            int from = band * BAND;
            int to = Math.min(from + BAND, size);
            packed.multiply(left, from, to, from, gradients, 0);
            for (int i = from; i < to; i++) {
              gaps[i] = renewRow(i, gradients[i - from], penalty, bound, scratch, steps);
            }
          };
        });
    return Arrays.stream(gaps).max().orElse(0);
  }

  /** Keeps the pairs that are nonzero or would become so, and returns their largest step. */
  private double renewRow(
      int i, double[] gradient, double penalty, double bound, Row scratch, double[] steps) {
    Row old = rows[i];
    int size = gradient.length;
    int count = 0;
    int nonzero = 0;
    double gap = 0;
    int at = 0;
    int steep = Vectors.firstAbove(gradient, bound, i + 1, size);
    while (steep < size || at < old.rho.length) {
      boolean member = at < old.rho.length && old.partners[at] <= steep;
      int j = member ? old.partners[at] : steep;
      double rho = member ? old.rho[at++] : 0;
      if (j == steep) {
        steep = Vectors.firstAbove(gradient, bound, j + 1, size);
      }
      double best = minimizer(i, j, rho, gradient[j], penalty);
      if (rho != 0 || best != 0) {
        gap = Math.max(gap, Math.abs(best - rho));
        steps[count] = rho != 0 ? Double.POSITIVE_INFINITY : Math.abs(best);
        nonzero += rho != 0 ? 1 : 0;
        scratch.partners[count] = j;
        scratch.rho[count++] = rho;
      }
    }
    rows[i] = scratch.mostUrgent(Arrays.copyOf(steps, count), nonzero + Math.max(GROWTH, nonzero));
    return gap;
  }
}
