package org.grnbench.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.grnbench.report.Chart.Dot;
import org.junit.jupiter.api.Test;

/** Expected values are from R, by the call beside each. */
class StatisticsTest {
  private static final double[] SLOW = {2.1, 2.4, 1.9, 2.2};
  private static final double[] FAST = {1.0, 1.05, 0.98};
  private static final List<Dot> TIMES =
      List.of(
          Dot.at(10, 0.5),
          Dot.at(100, 0.011),
          Dot.at(200, 0.05),
          Dot.at(500, 0.29),
          Dot.at(1000, 1.4));

  @Test
  void meanHasStudentsInterval() {
    assertNear(Interval.mean(SLOW), 2.15, 1.81876049, 2.48123951); // t.test(slow)
  }

  @Test
  void ratioHasWelchsIntervalOnLogarithms() {
    // exp(t.test(log(slow), log(fast))$conf.int)
    assertNear(Interval.ratio(SLOW, FAST), 2.1220873, 1.83195872, 2.45816374);
  }

  @Test
  void oneValueGivesNoIntervalAndEqualValuesAnExactOne() {
    assertThat(Interval.mean(new double[] {3}).known()).isFalse();
    assertThat(Interval.ratio(new double[] {2}, FAST).known()).isFalse();
    assertThat(Interval.ratio(new double[] {2}, FAST).excludes(1)).isFalse();
    assertNear(Interval.mean(new double[] {3, 3}), 3, 3, 3);
    assertNear(Interval.ratio(new double[] {4, 4}, new double[] {2, 2}), 2, 2, 2);
  }

  /** A true coverage of 95% would fall outside these bounds for under 1 seed in 1,000. */
  @Test
  void ratioCoversTheTruthNineteenTimesInTwenty() {
    Random random = new Random(1);
    int covered = 0;
    for (int trial = 0; trial < 2000; trial++) {
      double[] a = random.doubles(6).map(u -> 3 * Math.exp(0.2 * random.nextGaussian())).toArray();
      double[] b = random.doubles(5).map(u -> Math.exp(0.1 * random.nextGaussian())).toArray();
      covered += Interval.ratio(a, b).excludes(3) ? 0 : 1;
    }
    assertThat(covered).isBetween(1865, 1935);
  }

  @Test
  void powerLawFitsTheLargestFourSizes() {
    PowerLaw law = PowerLaw.fit(TIMES).orElseThrow();
    // fit <- lm(log(y) ~ log(x)) without the first point; confint(fit)
    assertNear(law.exponent(), 2.0792687, 1.87766874, 2.28086866);
    // exp(predict(fit, data.frame(x = 20000), interval = "prediction"))
    assertNear(law.at(20_000), 679.277884, 269.450941, 1712.43953);
  }

  @Test
  void powerLawNeedsThreePositivePoints() {
    assertThat(PowerLaw.fit(List.of(Dot.at(1, 0), Dot.at(2, 1), Dot.at(3, 2)))).isEmpty();
  }

  private static void assertNear(Interval actual, double value, double low, double high) {
    assertThat(new double[] {actual.value(), actual.low(), actual.high()})
        .containsExactly(new double[] {value, low, high}, within(1e-6 * high));
  }
}
