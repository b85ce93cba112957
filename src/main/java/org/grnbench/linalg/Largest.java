package org.grnbench.linalg;

import org.apache.commons.math3.util.KthSelector;

/** Chooses the largest of some values in linear time. */
public final class Largest {
  private Largest() {}

  /** Returns the positions of the {@code count} largest values, in no particular order. */
  public static int[] positions(double[] values, int count) {
    double least = new KthSelector().select(values.clone(), null, values.length - count);
    int[] chosen = new int[count];
    int front = 0;
    int back = count;
    for (int k = 0; k < values.length; k++) {
      if (values[k] > least) {
        chosen[front++] = k;
      } else if (values[k] == least && back > front) {
        chosen[--back] = k; // ties fill from the back, until larger values need the room
      }
    }
    return chosen;
  }
}
