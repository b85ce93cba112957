package org.grnbench.linalg;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Random;
import org.junit.jupiter.api.Test;

class PeaksTest {
  @Test
  void enoughElementsReachTheFloor() {
    Random random = new Random(3);
    Peaks peaks = Peaks.create();
    for (int n : new int[] {1, 13, 16, 33, 207}) {
      for (int count = 1; count <= Math.min(n, 40); count++) {
        // Whole numbers, so that there are ties; what lies past n must not count.
        double[] x = random.ints(n + 20L, -30, 30).asDoubleStream().toArray();
        Arrays.fill(x, n, x.length, 99);
        double floor = peaks.floor(x, n, count);
        assertThat(Arrays.stream(x, 0, n).filter(value -> Math.abs(value) >= floor).count())
            .isGreaterThanOrEqualTo(count);
      }
    }
  }
}
