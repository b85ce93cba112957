package org.grnbench.linalg;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The build runs these with and without the Vector API. */
class FloatsTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 2, 3, 4, 5, 6, 7, 33})
  void sumsAndGathersRows(int count) {
    Random random = new Random(count);
    float[][] h = symmetric(70, random);
    int[] picks = random.ints(0, 70).distinct().limit(count).toArray();
    double[] weights = random.doubles(count, -1, 1).toArray();
    float[] sum = h[0].clone();
    float[] block = new float[40 * 40];

    Floats.combine(h, picks, weights, count, sum);
    Floats.gather(h, picks, count, block, 40);

    for (int i = 0; i < sum.length; i++) {
      double expected = 0;
      for (int t = 0; t < count; t++) {
        expected += weights[t] * h[picks[t]][i];
      }
      assertThat((double) sum[i]).isCloseTo(expected, within(2e-6));
    }
    for (int t = 0; t < count; t++) {
      for (int u = 0; u < count; u++) {
        assertThat(block[t * 40 + u]).isEqualTo(h[picks[t]][picks[u]]);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(ints = {3, 32, 33, 100})
  void elementwiseOperationsMatchTheirDefinitions(int n) {
    float[][] h = symmetric(n, new Random(n));
    float[] x = h[0];
    float[] y = h[1];
    float[] bound = new float[x.length];
    for (int i = 0; i < n; i++) {
      bound[i] = Math.abs(h[2][i]);
    }
    int[] words = new int[x.length / 32];
    float[] clamped = x.clone();
    float[] moved = x.clone();

    Floats.markApart(x, y, bound, 0.1f, words);
    Floats.clamp(clamped, y, bound);
    float distance = Floats.moveTowards(moved, y, 1.5f);

    float largest = 0;
    for (int i = 0; i < x.length; i++) {
      assertThat((words[i / 32] >> i & 1) == 1).isEqualTo(Math.abs(x[i] - y[i]) > bound[i] + 0.1);
      assertThat(clamped[i]).isEqualTo(Math.max(y[i] - bound[i], Math.min(y[i] + bound[i], x[i])));
      assertThat(moved[i]).isCloseTo(1.5f * y[i] - 0.5f * x[i], within(1e-6f));
      largest = Math.max(largest, Math.abs(x[i] - y[i]));
    }
    assertThat(distance).isEqualTo(largest);
  }

  private static float[][] symmetric(int n, Random random) {
    double[][] h = new double[n][n];
    for (int i = 0; i < n; i++) {
      for (int j = 0; j <= i; j++) {
        h[i][j] = random.nextDouble(-1, 1);
        h[j][i] = h[i][j];
      }
    }
    return Floats.narrowed(h);
  }
}
