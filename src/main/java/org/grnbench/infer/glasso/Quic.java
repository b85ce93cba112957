package org.grnbench.infer.glasso;

import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.ArraySampler;
import org.grnbench.job.Job;
import org.grnbench.job.Seeds;
import org.grnbench.linalg.Cholesky;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.Vectors;

/**
 * The proximal Newton method QUIC (Hsieh, Sustik, Dhillon and Ravikumar 2014). Coordinate descent
 * over the entries that are free to move gives the direction D, with more passes as the steps go
 * on, and a backtracking search keeps X positive definite.
 */
final class Quic implements Iteration {
  private static final double SUFFICIENT_DECREASE = 1e-3;
  private static final int MOST_HALVINGS = 50;

  private final Component problem;
  private final int p;
  private final UniformRandomProvider order = Seeds.random(0);
  private double[][] x;
  private double[][] w; // the inverse of X
  private double objective;
  private int steps;

  Quic(Component problem) {
    this.problem = problem;
    p = problem.size;
    x = new double[p][p];
    w = new double[p][p];
    double[] variances = problem.fittedVariances();
    for (int i = 0; i < p; i++) {
      w[i][i] = variances[i];
      x[i][i] = 1 / variances[i];
      objective += Math.log(variances[i]) + 1;
    }
  }

  @Override
  public void step(Job job) {
    double[][] d = direction(job);
    double[][] full = along(d, 1);
    double predicted = linearPart(full) - linearPart(x);
    for (int i = 0; i < p; i++) {
      predicted -= Vectors.dot(w[i], d[i], p);
    }
    double rounding = 1e-13 * (p + Math.abs(objective));
    double length = 1;
    for (int halvings = 0; halvings < MOST_HALVINGS; halvings++, length /= 2) {
      job.check();
      double[][] factor = along(d, length);
      double linear = linearPart(factor);
      if (Cholesky.factor(factor, p)) {
        double next = linear - Cholesky.logDeterminant(factor, p);
        if (next <= objective + SUFFICIENT_DECREASE * length * predicted + rounding) {
          x = along(d, length);
          w = Cholesky.inverse(factor, p, job.silent());
          objective = next;
          return;
        }
      }
    }
  }

  /** Minimises trace((S - W) D) + trace(W D W D) / 2 + the penalty on X + D. */
  private double[][] direction(Job job) {
    double[][] d = new double[p][p];
    double[][] u = new double[p][p]; // D W
    double[] column = new double[p];
    int[] genes = IntStream.range(0, p).toArray();
    int[][] free = IntStream.range(0, p).mapToObj(this::freeInColumn).toArray(int[][]::new);
    int passes = 1 + ++steps / 3;
    for (int pass = 0; pass < passes; pass++) {
      // A column at a time, so that the column of U that every entry needs is copied out once.
      for (int j : ArraySampler.shuffle(order, genes)) {
        job.check();
        for (int k = 0; k < p; k++) {
          column[k] = u[k][j];
        }
        for (int i : ArraySampler.shuffle(order, free[j])) {
          double a = w[i][j] * w[i][j] + (i == j ? 0 : w[i][i] * w[j][j]);
          double b = problem.s()[j][i] - w[j][i] + Vectors.dot(w[i], column, p);
          double c = x[j][i] + d[j][i];
          double next = Vectors.softThreshold(c - b / a, problem.penalty(i, j) / a) - x[j][i];
          double move = next - d[j][i];
          if (move != 0) {
            d[j][i] = next;
            d[i][j] = next;
            Vectors.axpy(move, w[j], u[i], p);
            if (i != j) {
              Vectors.axpy(move, w[i], u[j], p);
            }
            column[i] = u[i][j];
            column[j] = u[j][j];
          }
        }
      }
    }
    return d;
  }

  private int[] freeInColumn(int j) {
    return IntStream.rangeClosed(0, j)
        .filter(i -> x[j][i] != 0 || Math.abs(problem.s()[j][i] - w[j][i]) > problem.penalty(i, j))
        .toArray();
  }

  private double[][] along(double[][] d, double length) {
    double[][] moved = new double[p][];
    for (int i = 0; i < p; i++) {
      moved[i] = x[i].clone();
      Vectors.axpy(length, d[i], moved[i], p);
    }
    return moved;
  }

  /** Returns the objective without its log-determinant. */
  private double linearPart(double[][] omega) {
    double sum = 0;
    for (int i = 0; i < p; i++) {
      sum += Vectors.dot(problem.s()[i], omega[i], p);
      for (int j = -1; (j = Vectors.firstAbove(omega[i], 0, j + 1, p)) < p; ) {
        sum += problem.penalty(i, j) * Math.abs(omega[i][j]);
      }
    }
    return sum;
  }

  @Override
  public SparseMatrix precision() {
    return SparseMatrix.of(x);
  }

  @Override
  public double gap(double tolerance, Job job) {
    return problem.violation(precision(), w);
  }
}
