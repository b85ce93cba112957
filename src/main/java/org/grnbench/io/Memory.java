package org.grnbench.io;

import org.grnbench.model.BadInputException;

/** Tells users when the Java heap is too small, and how to give more. */
public final class Memory {
  private static final double GIGABYTE = 1L << 30;

  private Memory() {}

  /** Refuses a job, named by {@code what}, that needs more bytes in all than the heap can hold. */
  public static void require(double bytes, String what) {
    if (!holds(bytes)) {
      throw new BadInputException(
          what
              + " needs about "
              + Numbers.bytes(bytes)
              + " of memory, and Java may use "
              + Numbers.bytes(limit())
              + advice(1.5 * bytes));
    }
  }

  static boolean holds(double bytes) {
    return bytes <= limit();
  }

  /** Returns the message for a heap that has run out. */
  public static String exhausted() {
    return "out of memory: Java may use " + Numbers.bytes(limit()) + advice(2 * limit());
  }

  private static String advice(double bytes) {
    long gigabytes = (long) Math.ceil(bytes / GIGABYTE);
    return "; give it more with GRNBENCH_JAVA_OPTS=-Xmx" + gigabytes + "g, or use fewer genes";
  }

  private static double limit() {
    return (double) Runtime.getRuntime().maxMemory();
  }
}
