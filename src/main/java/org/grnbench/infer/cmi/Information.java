package org.grnbench.infer.cmi;

/**
 * The two Gaussian measures of what a pair shares once other genes are known. Each is a logarithm
 * of a growth factor, so a search can compare factors and take one logarithm at the end.
 */
enum Information {
  /** Conditional mutual information: -log(1 - pcor^2) / 2. */
  CMI(0.5),

  /**
   * Conditional mutual inclusive information. With K the inverse of the correlation submatrix, the
   * published trace and determinant reduce to log((1 + K_ij^2 / K_ii) (1 + K_ij^2 / K_jj)) / 4.
   */
  CMI2(0.25);

  private final double power;

  Information(double power) {
    this.power = power;
  }

  /** Returns the mutual information of a pair alone, finite even for duplicate genes. */
  static double mutual(double correlation) {
    double square = Math.min(correlation * correlation, 1 - 1e-12);
    // Math.log is an intrinsic and log1p is not; the series serves where log would lose digits.
    return square < 1e-6 ? square * (2 + square) / 4 : -Math.log(1 - square) / 2;
  }

  /** Returns the factor less 1, from the pair's conditional covariance and its determinant. */
  double growth(double ii, double jj, double ij, double determinant) {
    double square = ij * ij;
    if (this == CMI) {
      return square / determinant;
    }
    return square * (determinant * (ii + jj) + square) / (determinant * determinant * ii * jj);
  }

  double of(double growth) {
    return power * Math.log1p(growth);
  }
}
