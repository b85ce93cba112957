package org.grnbench.linalg;

/** {@link LeastSquares} by Householder reflections, which is accurate however alike the columns. */
public class HouseholderQr extends LeastSquares {
  // Reflection i is I - v v'. Each v is stored whole, leading zeros included, so that every vector
  // operation has one length and no ragged start.
  private double[][] reflections = {};
  private double[] inverseDiagonal = {};
  private final double[] reflected;

  public HouseholderQr(double[][] columns, int length) {
    super(columns, length);
    reflected = new double[length];
  }

  @Override
  int factor(int[] picks, int count, double[] y) {
    int rank = 0;
    for (int position = 0; position < count && rank < length; position++) {
      double[] v = reflections[rank];
      reflect(columns[picks[position]], rank, v, lower[rank]);
      double left = Math.sqrt(Vectors.dot(v, v, length));
      if (left > DEPENDENT) {
        // v = (x - r e) / sqrt(r^2 - r x_i) sends x to r e; the sign of r avoids cancellation.
        double diagonal = -Math.copySign(left, v[rank]);
        v[rank] -= diagonal;
        Vectors.scale(1 / Math.sqrt(-diagonal * v[rank]), v, length);
        inverseDiagonal[rank] = 1 / diagonal;
        inversePivots[rank] = inverseDiagonal[rank] * inverseDiagonal[rank];
        positions[rank++] = position;
      }
    }
    reflect(y, rank, reflected, solution);
    return rank;
  }

  /**
   * Applies the first reflections to a copy of {@code x}, and moves the entries that they settle
   * into {@code head}, each divided by its entry on the diagonal of R.
   */
  private void reflect(double[] x, int rank, double[] out, double[] head) {
    System.arraycopy(x, 0, out, 0, length);
    for (int i = 0; i < rank; i++) {
      Vectors.axpy(-Vectors.dot(reflections[i], out, length), reflections[i], out, length);
    }
    for (int i = 0; i < rank; i++) {
      head[i] = out[i] * inverseDiagonal[i];
      out[i] = 0;
    }
  }

  @Override
  void reserve(int count) {
    super.reserve(count);
    reflections = new double[lower.length][length];
    inverseDiagonal = new double[lower.length];
  }
}
