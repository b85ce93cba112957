package org.grnbench.linalg;

import static org.grnbench.linalg.Lanes.COUNT;
import static org.grnbench.linalg.Lanes.DOUBLES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/** {@link Loops} on the Vector API. */
final class SimdLoops extends Loops {
  /** As many floats as {@code DOUBLES} has doubles. */
  private static final VectorSpecies<Float> FLOATS =
      VectorSpecies.of(float.class, VectorShape.forBitSize(DOUBLES.vectorBitSize() / 2));

  @Override
  double dot(double[] x, double[] y, int from, int to) {
    DoubleVector even = DoubleVector.zero(DOUBLES);
    DoubleVector odd = even;
    int i = from;
    for (; i <= to - 2 * COUNT; i += 2 * COUNT) {
      even = load(x, i).fma(load(y, i), even);
      odd = load(x, i + COUNT).fma(load(y, i + COUNT), odd);
    }
    if (i <= to - COUNT) {
      even = load(x, i).fma(load(y, i), even);
      i += COUNT;
    }
    return Lanes.sum(even.add(odd)) + super.dot(x, y, i, to);
  }

  @Override
  double sum(double[] x, int from, int to) {
    DoubleVector sum = DoubleVector.zero(DOUBLES);
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      sum = sum.add(load(x, i));
    }
    return Lanes.sum(sum) + super.sum(x, i, to);
  }

  @Override
  void axpy(double a, double[] x, double[] y, int from, int to) {
    DoubleVector factor = DoubleVector.broadcast(DOUBLES, a);
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      load(x, i).fma(factor, load(y, i)).intoArray(y, i);
    }
    super.axpy(a, x, y, i, to);
  }

  /** Sums a strip of all the rows at a time in registers; the last strip overlaps its neighbour. */
  @Override
  void combine(double[][] rows, int[] picks, double[] weights, int count, double[] out, int n) {
    if (n < 4 * COUNT) {
      super.combine(rows, picks, weights, count, out, n);
      return;
    }
    for (int i = 0; i < n; i += 4 * COUNT) {
      strip(rows, picks, weights, count, out, Math.min(i, n - 4 * COUNT));
    }
  }

  private static void strip(
      double[][] rows, int[] picks, double[] weights, int count, double[] out, int i) {
    DoubleVector s0 = DoubleVector.zero(DOUBLES);
    DoubleVector s1 = DoubleVector.zero(DOUBLES);
    DoubleVector s2 = DoubleVector.zero(DOUBLES);
    DoubleVector s3 = DoubleVector.zero(DOUBLES);
    for (int t = 0; t < count; t++) {
      double[] x = rows[picks[t]];
      DoubleVector a = all(weights[t]);
      s0 = load(x, i).fma(a, s0);
      s1 = load(x, i + COUNT).fma(a, s1);
      s2 = load(x, i + 2 * COUNT).fma(a, s2);
      s3 = load(x, i + 3 * COUNT).fma(a, s3);
    }
    s0.intoArray(out, i);
    s1.intoArray(out, i + COUNT);
    s2.intoArray(out, i + 2 * COUNT);
    s3.intoArray(out, i + 3 * COUNT);
  }

  @Override
  void combine(float[][] rows, int[] picks, double[] weights, int count, double[] out, int n) {
    if (n < 4 * COUNT) {
      super.combine(rows, picks, weights, count, out, n);
      return;
    }
    for (int i = 0; i < n; i += 4 * COUNT) {
      strip(rows, picks, weights, count, out, Math.min(i, n - 4 * COUNT));
    }
  }

  private static void strip(
      float[][] rows, int[] picks, double[] weights, int count, double[] out, int i) {
    DoubleVector s0 = DoubleVector.zero(DOUBLES);
    DoubleVector s1 = DoubleVector.zero(DOUBLES);
    DoubleVector s2 = DoubleVector.zero(DOUBLES);
    DoubleVector s3 = DoubleVector.zero(DOUBLES);
    for (int t = 0; t < count; t++) {
      float[] x = rows[picks[t]];
      DoubleVector a = all(weights[t]);
      s0 = load(x, i).fma(a, s0);
      s1 = load(x, i + COUNT).fma(a, s1);
      s2 = load(x, i + 2 * COUNT).fma(a, s2);
      s3 = load(x, i + 3 * COUNT).fma(a, s3);
    }
    s0.intoArray(out, i);
    s1.intoArray(out, i + COUNT);
    s2.intoArray(out, i + 2 * COUNT);
    s3.intoArray(out, i + 3 * COUNT);
  }

  @Override
  void addFour(
      double a0,
      double[] x0,
      double a1,
      double[] x1,
      double a2,
      double[] x2,
      double a3,
      double[] x3,
      double[] y,
      int from,
      int to) {
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      DoubleVector sum = load(x0, i).fma(all(a0), load(y, i));
      sum = load(x1, i).fma(all(a1), sum);
      sum = load(x2, i).fma(all(a2), sum);
      load(x3, i).fma(all(a3), sum).intoArray(y, i);
    }
    super.addFour(a0, x0, a1, x1, a2, x2, a3, x3, y, i, to);
  }

  private static DoubleVector all(double a) {
    return DoubleVector.broadcast(DOUBLES, a);
  }

  @Override
  int firstAbove(double[] x, double bound, int from, int to) {
    int i = from;
    while (i <= to - COUNT && !load(x, i).abs().compare(VectorOperators.GT, bound).anyTrue()) {
      i += COUNT;
    }
    return super.firstAbove(x, bound, i, to);
  }

  @Override
  int firstApart(double[] x, double[] y, double[] bound, double slack, int from, int to) {
    int i = from;
    while (i <= to - COUNT
        && !load(x, i)
            .sub(load(y, i))
            .abs()
            .sub(load(bound, i))
            .compare(VectorOperators.GT, slack)
            .anyTrue()) {
      i += COUNT;
    }
    return super.firstApart(x, y, bound, slack, i, to);
  }

  @Override
  double largestDifference(double[] x, double[] y, int from, int to) {
    DoubleVector largest = DoubleVector.zero(DOUBLES);
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      DoubleVector difference = load(x, i).sub(load(y, i)).abs();
      largest = largest.blend(difference, difference.compare(VectorOperators.GT, largest));
    }
    return Math.max(largest.reduceLanes(VectorOperators.MAX), super.largestDifference(x, y, i, to));
  }

  @Override
  void narrow(double[] x, float[] y, int from, int to) {
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      ((FloatVector) load(x, i).convertShape(VectorOperators.D2F, FLOATS, 0)).intoArray(y, i);
    }
    super.narrow(x, y, i, to);
  }

  private static DoubleVector load(float[] x, int i) {
    return (DoubleVector)
        FloatVector.fromArray(FLOATS, x, i).convertShape(VectorOperators.F2D, DOUBLES, 0);
  }

  private static DoubleVector load(double[] x, int i) {
    return DoubleVector.fromArray(DOUBLES, x, i);
  }
}
