package org.grnbench.linalg;

/**
 * A quick floor under the few largest magnitudes in an array, so that a search for them can pass
 * over nearly everything else. It serves one thread.
 */
public class Peaks {
  Peaks() {}

  public static Peaks create() {
    return Simd.ENABLED ? new SimdPeaks() : new Peaks();
  }

  /**
   * Returns a magnitude that at least {@code count} of the first n elements reach, or 0. Without
   * vectors no higher floor is worth its cost.
   */
  public double floor(double[] x, int n, int count) {
    return 0;
  }
}
