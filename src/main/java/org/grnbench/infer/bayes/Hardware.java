package org.grnbench.infer.bayes;

import org.grnbench.linalg.Simd;

/** The kernels that suit this JVM, and the padding that they need. */
final class Hardware {
  static final Kernels KERNELS = Simd.ENABLED ? new SimdKernels() : new Kernels();

  private Hardware() {}

  /** Rounds a length up to whole tiles. */
  static int padded(int length) {
    int width = KERNELS.width();
    return (length + width - 1) / width * width;
  }
}
