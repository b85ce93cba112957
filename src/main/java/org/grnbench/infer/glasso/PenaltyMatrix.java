package org.grnbench.infer.glasso;

/** The symmetric matrix L of penalties on the entries of a precision matrix. None is negative. */
@FunctionalInterface
public interface PenaltyMatrix {
  double at(int i, int j);

  /** Returns a number that no entry off the diagonal is below. A high one speeds up screening. */
  default double floor() {
    return 0;
  }

  /** Says whether every entry off the diagonal equals {@link #floor}. */
  default boolean isUniform() {
    return false;
  }

  /** Returns the matrix with one value off the diagonal and another on it. */
  static PenaltyMatrix uniform(double offDiagonal, double diagonal) {
    return new PenaltyMatrix() {
      @Override
      public double at(int i, int j) {
        return i == j ? diagonal : offDiagonal;
      }

      @Override
      public double floor() {
        return offDiagonal;
      }

      @Override
      public boolean isUniform() {
        return true;
      }
    };
  }

  /** Returns the same matrix with its {@link #floor} stated. */
  default PenaltyMatrix withFloor(double floor) {
    PenaltyMatrix entries = this;
    return new PenaltyMatrix() {
      @Override
      public double at(int i, int j) {
        return entries.at(i, j);
      }

      @Override
      public double floor() {
        return floor;
      }
    };
  }
}
