package org.grnbench.infer.series;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.apache.commons.math3.special.Beta;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FTailTest {
  @ParameterizedTest
  @CsvSource({
    "7, 1, 60, 1.039191274278e-2",
    "40, 2, 30, 3.435014252938e-9",
    "120, 1, 68, 1.153623404783e-16",
    "150, 1, 68, 7.249099060758e-19",
    "1e22, 1, 10, 2.4609375e-106"
  })
  void matchesKnownValues(double f, int df1, int df2, double p) {
    assertThat(new FTail(df1, df2).log(f)).isCloseTo(Math.log(p), within(1e-11));
  }

  @Test
  void matchesCommonsMath() {
    for (int df1 : new int[] {1, 2, 3, 10, 100}) {
      for (int df2 : new int[] {1, 2, 3, 7, 68, 190, 5001}) {
        for (double f = 1e-4; f < 10; f *= 1.3) {
          double p = Beta.regularizedBeta(df2 / (df2 + df1 * f), df2 / 2.0, df1 / 2.0);
          assertThat(new FTail(df1, df2).log(f)).isCloseTo(Math.log(p), within(1e-9));
        }
      }
    }
  }

  /** With two degrees in the numerator, the tail is (1 + 2 f / df2)^(-df2 / 2). */
  @Test
  void goesOnWhereTheProbabilityUnderflows() {
    assertThat(new FTail(2, 200).log(1e22)).isCloseTo(-100 * Math.log(1e20), within(1e-9));
  }
}
