package org.grnbench.linalg;

import static jdk.incubator.vector.DoubleVector.broadcast;
import static jdk.incubator.vector.DoubleVector.fromArray;
import static jdk.incubator.vector.VectorOperators.D2F;
import static jdk.incubator.vector.VectorOperators.F2D;
import static jdk.incubator.vector.VectorOperators.GT;
import static org.grnbench.linalg.Lanes.COUNT;
import static org.grnbench.linalg.Lanes.DOUBLES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorOperators;
import jdk.incubator.vector.VectorShape;
import jdk.incubator.vector.VectorSpecies;

/**
 * {@link Loops} on the Vector API. No vector passes through a helper method: in a large caller the
 * compiler stops inlining those, and every vector is then allocated.
 */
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
      even = fromArray(DOUBLES, x, i).fma(fromArray(DOUBLES, y, i), even);
      odd = fromArray(DOUBLES, x, i + COUNT).fma(fromArray(DOUBLES, y, i + COUNT), odd);
    }
    if (i <= to - COUNT) {
      even = fromArray(DOUBLES, x, i).fma(fromArray(DOUBLES, y, i), even);
      i += COUNT;
    }
    return Lanes.sum(even.add(odd)) + super.dot(x, y, i, to);
  }

  @Override
  double sum(double[] x, int from, int to) {
    DoubleVector sum = DoubleVector.zero(DOUBLES);
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      sum = sum.add(fromArray(DOUBLES, x, i));
    }
    return Lanes.sum(sum) + super.sum(x, i, to);
  }

  @Override
  void axpy(double a, double[] x, double[] y, int from, int to) {
    DoubleVector factor = broadcast(DOUBLES, a);
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      fromArray(DOUBLES, x, i).fma(factor, fromArray(DOUBLES, y, i)).intoArray(y, i);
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
      DoubleVector a = broadcast(DOUBLES, weights[t]);
      s0 = fromArray(DOUBLES, x, i).fma(a, s0);
      s1 = fromArray(DOUBLES, x, i + COUNT).fma(a, s1);
      s2 = fromArray(DOUBLES, x, i + 2 * COUNT).fma(a, s2);
      s3 = fromArray(DOUBLES, x, i + 3 * COUNT).fma(a, s3);
    }
    s0.intoArray(out, i);
    s1.intoArray(out, i + COUNT);
    s2.intoArray(out, i + 2 * COUNT);
    s3.intoArray(out, i + 3 * COUNT);
  }

  /**
   * The same for floats. It is one long method on purpose: too long to be inlined, it is compiled
   * alone. Inside a large caller the conversions are at times left to allocate.
   */
  @Override
  void combine(float[][] rows, int[] picks, double[] weights, int count, double[] out, int n) {
    if (n < 5 * COUNT) {
      super.combine(rows, picks, weights, count, out, n);
      return;
    }
    for (int start = 0; start < n; start += 5 * COUNT) {
      int i = Math.min(start, n - 5 * COUNT);
      DoubleVector s0 = DoubleVector.zero(DOUBLES);
      DoubleVector s1 = DoubleVector.zero(DOUBLES);
      DoubleVector s2 = DoubleVector.zero(DOUBLES);
      DoubleVector s3 = DoubleVector.zero(DOUBLES);
      DoubleVector s4 = DoubleVector.zero(DOUBLES);
      for (int t = 0; t < count; t++) {
        float[] x = rows[picks[t]];
        DoubleVector a = broadcast(DOUBLES, weights[t]);
        s0 = a.fma(FloatVector.fromArray(FLOATS, x, i).convertShape(F2D, DOUBLES, 0), s0);
        s1 = a.fma(FloatVector.fromArray(FLOATS, x, i + COUNT).convertShape(F2D, DOUBLES, 0), s1);
        s2 =
            a.fma(
                FloatVector.fromArray(FLOATS, x, i + 2 * COUNT).convertShape(F2D, DOUBLES, 0), s2);
        s3 =
            a.fma(
                FloatVector.fromArray(FLOATS, x, i + 3 * COUNT).convertShape(F2D, DOUBLES, 0), s3);
        s4 =
            a.fma(
                FloatVector.fromArray(FLOATS, x, i + 4 * COUNT).convertShape(F2D, DOUBLES, 0), s4);
      }
      s0.intoArray(out, i);
      s1.intoArray(out, i + COUNT);
      s2.intoArray(out, i + 2 * COUNT);
      s3.intoArray(out, i + 3 * COUNT);
      s4.intoArray(out, i + 4 * COUNT);
    }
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
      DoubleVector sum =
          fromArray(DOUBLES, x0, i).fma(broadcast(DOUBLES, a0), fromArray(DOUBLES, y, i));
      sum = fromArray(DOUBLES, x1, i).fma(broadcast(DOUBLES, a1), sum);
      sum = fromArray(DOUBLES, x2, i).fma(broadcast(DOUBLES, a2), sum);
      fromArray(DOUBLES, x3, i).fma(broadcast(DOUBLES, a3), sum).intoArray(y, i);
    }
    super.addFour(a0, x0, a1, x1, a2, x2, a3, x3, y, i, to);
  }

  @Override
  int firstAbove(double[] x, double bound, int from, int to) {
    int i = from;
    while (i <= to - COUNT && !fromArray(DOUBLES, x, i).abs().compare(GT, bound).anyTrue()) {
      i += COUNT;
    }
    return super.firstAbove(x, bound, i, to);
  }

  @Override
  int firstApart(double[] x, double[] y, double[] bound, double slack, int from, int to) {
    int i = from;
    while (i <= to - COUNT
        && !fromArray(DOUBLES, x, i)
            .sub(fromArray(DOUBLES, y, i))
            .abs()
            .sub(fromArray(DOUBLES, bound, i))
            .compare(GT, slack)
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
      DoubleVector difference = fromArray(DOUBLES, x, i).sub(fromArray(DOUBLES, y, i)).abs();
      largest = largest.blend(difference, difference.compare(GT, largest));
    }
    return Math.max(largest.reduceLanes(VectorOperators.MAX), super.largestDifference(x, y, i, to));
  }

  @Override
  void narrow(double[] x, float[] y, int from, int to) {
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      ((FloatVector) fromArray(DOUBLES, x, i).convertShape(D2F, FLOATS, 0)).intoArray(y, i);
    }
    super.narrow(x, y, i, to);
  }
}
