package org.grnbench.linalg;

import static org.grnbench.linalg.Lanes.COUNT;
import static org.grnbench.linalg.Lanes.DOUBLES;

import jdk.incubator.vector.DoubleVector;
import jdk.incubator.vector.VectorOperators;

/**
 * {@link Peaks} from the maxima of the lanes of two vectors, each of which is a different element.
 */
final class SimdPeaks extends Peaks {
  private final double[] maxima = new double[2 * COUNT];

  @Override
  public double floor(double[] x, int n, int count) {
    findMaxima(x, n);
    // Magnitudes are ordered as their bits are, and whole numbers compare without a branch.
    long floor = 0;
    for (double peak : maxima) {
      long enough = (count - 1 - reaching(peak)) >> 31;
      floor = Math.max(floor, Double.doubleToRawLongBits(peak) & enough);
    }
    return Double.longBitsToDouble(floor);
  }

  private void findMaxima(double[] x, int n) {
    DoubleVector even = DoubleVector.zero(DOUBLES);
    DoubleVector odd = even;
    for (int i = 0; i <= n - 2 * COUNT; i += 2 * COUNT) {
      DoubleVector first = DoubleVector.fromArray(DOUBLES, x, i).abs();
      DoubleVector second = DoubleVector.fromArray(DOUBLES, x, i + COUNT).abs();
      even = even.blend(first, first.compare(VectorOperators.GT, even));
      odd = odd.blend(second, second.compare(VectorOperators.GT, odd));
    }
    even.intoArray(maxima, 0);
    odd.intoArray(maxima, COUNT);
  }

  private int reaching(double peak) {
    return DoubleVector.fromArray(DOUBLES, maxima, 0).compare(VectorOperators.GE, peak).trueCount()
        + DoubleVector.fromArray(DOUBLES, maxima, COUNT)
            .compare(VectorOperators.GE, peak)
            .trueCount();
  }
}
