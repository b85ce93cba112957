package org.grnbench.linalg;

import static org.grnbench.linalg.Lanes.COUNT;
import static org.grnbench.linalg.Lanes.DOUBLES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/** {@link Loops} on the Vector API. */
final class SimdLoops extends Loops {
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

  @Override
  void addFour(
      double[][] rows,
      int[] picks,
      double[] weights,
      int at,
      double[] base,
      double[] out,
      int from,
      int to) {
    double[] x0 = rows[picks[at]];
    double[] x1 = rows[picks[at + 1]];
    double[] x2 = rows[picks[at + 2]];
    double[] x3 = rows[picks[at + 3]];
    DoubleVector a0 = DoubleVector.broadcast(DOUBLES, weights[at]);
    DoubleVector a1 = DoubleVector.broadcast(DOUBLES, weights[at + 1]);
    DoubleVector a2 = DoubleVector.broadcast(DOUBLES, weights[at + 2]);
    DoubleVector a3 = DoubleVector.broadcast(DOUBLES, weights[at + 3]);
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      DoubleVector sum = load(x0, i).fma(a0, load(base, i));
      sum = load(x1, i).fma(a1, sum);
      sum = load(x2, i).fma(a2, sum);
      load(x3, i).fma(a3, sum).intoArray(out, i);
    }
    super.addFour(rows, picks, weights, at, base, out, i, to);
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
      DoubleVector a = DoubleVector.broadcast(DOUBLES, weights[t]);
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
  double replace(double[] x, double[] y, int from, int to) {
    DoubleVector largest = DoubleVector.zero(DOUBLES);
    int i = from;
    for (; i <= to - COUNT; i += COUNT) {
      DoubleVector value = load(x, i);
      DoubleVector change = value.sub(load(y, i)).abs();
      largest = largest.blend(change, change.compare(VectorOperators.GT, largest));
      value.intoArray(y, i);
    }
    return Math.max(largest.reduceLanes(VectorOperators.MAX), super.replace(x, y, i, to));
  }

  private static DoubleVector load(double[] x, int i) {
    return DoubleVector.fromArray(DOUBLES, x, i);
  }
}
