package org.grnbench.linalg;

/**
 * Columns of length at most 1, packed in single precision, for finding the few that match a vector
 * best. Products take half the time and memory of a {@link PackedMatrix}, and are good to a known
 * error, so only the contenders need exact ones. It is immutable, so threads may share it.
 */
public final class RoughMatrix {
  private static final FloatLoops LOOPS = Simd.ENABLED ? new SimdFloatLoops() : new FloatLoops();
  private static final int WIDTH = LOOPS.width();

  private final float[][] panels;
  private final int depth;

  /** Packs the first {@code depth} elements of the first {@code count} columns. */
  public RoughMatrix(double[][] columns, int count, int depth) {
    this.panels = new float[(count + WIDTH - 1) / WIDTH][depth * WIDTH];
    this.depth = depth;
    for (int j = 0; j < count; j++) {
      for (int k = 0; k < depth; k++) {
        panels[j / WIDTH][k * WIDTH + j % WIDTH] = (float) columns[j][k];
      }
    }
  }

  /**
   * Returns a bound on the error of a product with a vector of length 1, after a few more
   * roundings.
   */
  public double error() {
    return (depth + 8) * 0x1p-24;
  }

  /** Returns arrays to hold this many vectors, which is a multiple of 4. */
  public float[][] newVectors(int count) {
    return new float[count][depth];
  }

  /** Returns arrays to hold this many vectors' products; they are 0 past the last column. */
  public float[][] newProducts(int count) {
    return new float[count][panels.length * WIDTH];
  }

  /** Returns the scratch space of {@link #floor}. */
  public static float[] newScratch() {
    return new float[WIDTH];
  }

  /** Multiplies the first {@code count} vectors, and up to three more, by every column. */
  public void multiply(float[][] vectors, int count, float[][] products) {
    for (int panel = 0; panel < panels.length; panel++) {
      for (int row = 0; row < count; row += FloatLoops.ROWS) {
        LOOPS.multiply(vectors, row, panels[panel], depth, products, panel * WIDTH);
      }
    }
  }

  /** Returns a magnitude that at least {@code count} of the products reach, or 0. */
  public static float floor(float[] products, int count, float[] scratch) {
    return LOOPS.floor(products, count, scratch);
  }

  /** Returns the first index whose product exceeds {@code bound} in magnitude, or {@code to}. */
  public static int firstAbove(float[] products, float bound, int from, int to) {
    return LOOPS.firstAbove(products, bound, from, to);
  }
}
