package org.grnbench.linalg;

/**
 * Says whether the Vector API kernels are in use.
 *
 * <p>Each group of kernels is a plain class, {@code Loops} say, and a subclass, {@code SimdLoops},
 * that overrides the hot methods and leaves the last few elements to its parent. A static final
 * field holds one or the other, so the compiler inlines through it.
 */
public final class Simd {
  /** A system property that keeps to the scalar kernels, if true before any kernel is used. */
  public static final String SCALAR = "grnbench.scalar";

  /** True when the JVM has {@code jdk.incubator.vector} and the compiler that makes it fast. */
  public static final boolean ENABLED =
      !Boolean.getBoolean(SCALAR)
          && ModuleLayer.boot().findModule("jdk.incubator.vector").isPresent()
          && optimisingCompilerIsOn();

  private Simd() {}

  /** Returns the width of the vectors in use, or 0 on the scalar path. */
  public static int vectorBits() {
    return ENABLED ? Lanes.DOUBLES.vectorBitSize() : 0;
  }

  private static boolean optimisingCompilerIsOn() {
    String mode = System.getProperty("java.vm.info", "");
    return !mode.contains("emulated-client") && !mode.contains("interpreted");
  }
}
