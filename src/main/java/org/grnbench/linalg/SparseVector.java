package org.grnbench.linalg;

import java.util.Arrays;

/** A growing list of indices with values, in no particular order. A stored value may be zero. */
public final class SparseVector {
  private int[] indices = {};
  private double[] values = {};
  private int size;

  public int size() {
    return size;
  }

  public int index(int position) {
    return indices[position];
  }

  public double value(int position) {
    return values[position];
  }

  /** Returns the array whose first {@link #size} elements are the indices. */
  int[] indices() {
    return indices;
  }

  double[] values() {
    return values;
  }

  void set(int position, double value) {
    values[position] = value;
  }

  void dropZeros() {
    int kept = 0;
    for (int position = 0; position < size; position++) {
      double value = values[position];
      indices[kept] = indices[position];
      values[kept] = value;
      kept += Vectors.oneIfPositive(Math.abs(value));
    }
    size = kept;
  }

  public void clear() {
    size = 0;
  }

  public void add(int index, double value) {
    if (size == indices.length) {
      indices = Arrays.copyOf(indices, 2 * size + 8);
      values = Arrays.copyOf(values, indices.length);
    }
    indices[size] = index;
    values[size++] = value;
  }

  public double dot(double[] dense) {
    double sum = 0;
    for (int position = 0; position < size; position++) {
      sum += values[position] * dense[indices[position]];
    }
    return sum;
  }
}
