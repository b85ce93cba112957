package org.grnbench.linalg;

import java.util.Arrays;
import java.util.Comparator;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Opens the spectral radius's sparse product to the probes. */
public final class SparseProduct implements DoubleSupplier {
  private final JaggedMatrix jagged;
  private final double[] x;
  private final double[] y;

  public SparseProduct(SparseMatrix matrix) {
    int[] all = IntStream.range(0, matrix.size()).toArray();
    int[] longestFirst =
        IntStream.of(all)
            .filter(row -> matrix.rowLength(row) > 0)
            .boxed()
            .sorted(Comparator.comparingInt(matrix::rowLength).reversed())
            .mapToInt(row -> row)
            .toArray();
    jagged = new JaggedMatrix(matrix, longestFirst, all);
    x = new double[all.length];
    y = new double[all.length];
    Arrays.fill(x, 1);
  }

  @Override
  public double getAsDouble() {
    jagged.multiply(x, y);
    return y[0];
  }
}
