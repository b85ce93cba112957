package org.grnbench.infer.space;

import java.util.Arrays;
import org.grnbench.linalg.Vectors;

/** The penalty and the precisions w of one round, and the best value of a pair under them. */
final class Objective {
  final double[] deviations;
  final double[] inverseDeviations;

  /** The square roots of w. */
  final double[] roots;

  /** Each gene's deviation times its root. */
  final double[] lengths;

  final double[] inverseLengths;
  private final double[] inverseRoots;
  private final double[] penalties;

  /** Starts at w = 1. A pair's penalty is multiplied by the smaller of its two genes' shares. */
  Objective(double[] variances, double[] shares, double penalty) {
    int size = variances.length;
    deviations = new double[size];
    inverseDeviations = new double[size];
    roots = new double[size];
    inverseRoots = new double[size];
    lengths = new double[size];
    inverseLengths = new double[size];
    penalties = new double[size];
    for (int i = 0; i < size; i++) {
      deviations[i] = Math.sqrt(variances[i]);
      inverseDeviations[i] = 1 / deviations[i];
      penalties[i] = penalty * shares[i];
      setResidualDeviation(i, 1);
    }
  }

  /** Sets w_i to 1 over the square of a deviation. */
  void setResidualDeviation(int i, double deviation) {
    inverseRoots[i] = deviation;
    roots[i] = 1 / deviation;
    lengths[i] = deviations[i] / deviation;
    inverseLengths[i] = deviation / deviations[i];
  }

  /** Returns sqrt(w_j / w_i). */
  double ratio(int i, int j) {
    return roots[j] * inverseRoots[i];
  }

  double penalty(int i, int j) {
    return penalties[i] < penalties[j] ? penalties[i] : penalties[j];
  }

  double leastPenalty() {
    return Arrays.stream(penalties).min().orElseThrow();
  }

  /** With a = sqrt(w_j / w_i), the curvature in rho_ij is a^2 S_jj + S_ii / a^2. */
  double minimizer(int i, int j, double rho, double gradient) {
    double first = lengths[j] * inverseRoots[i];
    double second = lengths[i] * inverseRoots[j];
    double curvature = first * first + second * second;
    double best =
        Vectors.softThreshold(gradient + curvature * rho, penalty(i, j)) * (1 / curvature);
    return Math.abs(best) > 1 ? Math.signum(best) : best;
  }
}
