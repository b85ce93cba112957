package org.grnbench.linalg;

import static jdk.incubator.vector.VectorOperators.GE;
import static jdk.incubator.vector.VectorOperators.GT;

import jdk.incubator.vector.FloatVector;
import jdk.incubator.vector.VectorSpecies;

/** {@link FloatLoops} on the Vector API. Arrays of products are a whole number of panels long. */
final class SimdFloatLoops extends FloatLoops {
  private static final VectorSpecies<Float> FLOATS = FloatVector.SPECIES_PREFERRED;
  private static final int COUNT = FLOATS.length();

  @Override
  int width() {
    return 2 * COUNT;
  }

  @Override
  void multiply(float[][] left, int row, float[] panel, int depth, float[][] out, int column) {
    float[] x0 = left[row];
    float[] x1 = left[row + 1];
    float[] x2 = left[row + 2];
    float[] x3 = left[row + 3];
    FloatVector low0 = FloatVector.zero(FLOATS);
    FloatVector low1 = FloatVector.zero(FLOATS);
    FloatVector low2 = FloatVector.zero(FLOATS);
    FloatVector low3 = FloatVector.zero(FLOATS);
    FloatVector high0 = FloatVector.zero(FLOATS);
    FloatVector high1 = FloatVector.zero(FLOATS);
    FloatVector high2 = FloatVector.zero(FLOATS);
    FloatVector high3 = FloatVector.zero(FLOATS);
    for (int k = 0; k < depth; k++) {
      FloatVector low = FloatVector.fromArray(FLOATS, panel, 2 * COUNT * k);
      FloatVector high = FloatVector.fromArray(FLOATS, panel, 2 * COUNT * k + COUNT);
      FloatVector x = FloatVector.broadcast(FLOATS, x0[k]);
      low0 = x.fma(low, low0);
      high0 = x.fma(high, high0);
      x = FloatVector.broadcast(FLOATS, x1[k]);
      low1 = x.fma(low, low1);
      high1 = x.fma(high, high1);
      x = FloatVector.broadcast(FLOATS, x2[k]);
      low2 = x.fma(low, low2);
      high2 = x.fma(high, high2);
      x = FloatVector.broadcast(FLOATS, x3[k]);
      low3 = x.fma(low, low3);
      high3 = x.fma(high, high3);
    }
    low0.intoArray(out[row], column);
    low1.intoArray(out[row + 1], column);
    low2.intoArray(out[row + 2], column);
    low3.intoArray(out[row + 3], column);
    high0.intoArray(out[row], column + COUNT);
    high1.intoArray(out[row + 1], column + COUNT);
    high2.intoArray(out[row + 2], column + COUNT);
    high3.intoArray(out[row + 3], column + COUNT);
  }

  /** Each lane's maximum is a different element, so the count-th largest of them is a floor. */
  @Override
  float floor(float[] x, int count, float[] maxima) {
    findMaxima(x, maxima);
    // Magnitudes are ordered as their bits are, and whole numbers compare without a branch.
    int floor = 0;
    for (int lane = 0; lane < COUNT; lane++) {
      int reaching = FloatVector.fromArray(FLOATS, maxima, 0).compare(GE, maxima[lane]).trueCount();
      floor =
          Math.max(floor, Float.floatToRawIntBits(maxima[lane]) & ((count - 1 - reaching) >> 31));
    }
    return Float.intBitsToFloat(floor);
  }

  @Override
  int firstAbove(float[] x, float bound, int from, int to) {
    int i = from;
    while (i <= to - COUNT
        && !FloatVector.fromArray(FLOATS, x, i).abs().compare(GT, bound).anyTrue()) {
      i += COUNT;
    }
    return super.firstAbove(x, bound, i, to);
  }

  private static void findMaxima(float[] x, float[] maxima) {
    FloatVector largest = FloatVector.zero(FLOATS);
    for (int i = 0; i < x.length; i += COUNT) {
      FloatVector next = FloatVector.fromArray(FLOATS, x, i).abs();
      largest = largest.blend(next, next.compare(GT, largest));
    }
    largest.intoArray(maxima, 0);
  }
}
