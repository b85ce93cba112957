package org.grnbench.linalg;

import java.util.ArrayList;
import java.util.List;

/** An orthonormal basis that grows by Gram-Schmidt. It reuses its arrays and serves one thread. */
public final class Basis {
  private final List<double[]> vectors = new ArrayList<>();
  private final double[] scratch;
  private final int length;
  private int size;

  public Basis(int length) {
    this.length = length;
    this.scratch = new double[length];
  }

  public int size() {
    return size;
  }

  public double[] vector(int index) {
    return vectors.get(index);
  }

  public void clear() {
    size = 0;
  }

  /** Adds a column unless it is {@link LeastSquares#DEPENDENT}, and says whether it did. */
  public boolean add(double[] column) {
    if (size == vectors.size()) {
      vectors.add(new double[length]);
    }
    double[] next = vectors.get(size);
    double left = Math.sqrt(remainder(column, next));
    if (left <= LeastSquares.DEPENDENT) {
      return false;
    }
    Vectors.scale(1 / left, next, length);
    size++;
    return true;
  }

  /** Returns the squared length of the part of {@code x} that lies outside the basis. */
  public double remainder(double[] x) {
    return remainder(x, scratch);
  }

  /** Writes the part of {@code x} that lies outside the basis, and returns its squared length. */
  public double remainder(double[] x, double[] out) {
    System.arraycopy(x, 0, out, 0, length);
    // The second pass removes what rounding left of the first.
    for (int pass = 0; pass < 2; pass++) {
      for (int i = 0; i < size; i++) {
        double[] q = vectors.get(i);
        Vectors.axpy(-Vectors.dot(q, out, length), q, out, length);
      }
    }
    return Vectors.dot(out, out, length);
  }
}
