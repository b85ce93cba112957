package org.grnbench.infer.bayes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.Random;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PosteriorTest {
  private static final int CHAINS = 200;
  private static final int DRAWS = 4000;
  private final Random random = new Random(1);

  @ParameterizedTest
  @ValueSource(doubles = {-0.4, 0, 0.7})
  void anAutoregressionHasItsKnownEffectiveSize(double rho) {
    Posterior posterior = run(x -> rho * x + Math.sqrt(1 - rho * rho) * random.nextGaussian());
    assertThat(average(posterior::effectiveSize))
        .isCloseTo(DRAWS * (1 - rho) / (1 + rho), withinPercentage(15));
    assertThat(average(posterior::deviation)).isCloseTo(1, within(0.01));
    assertThat(average(posterior::upper)).isCloseTo(1.96, within(0.05));
  }

  @Test
  void intervalsFollowASkewedDistribution() {
    // A normal fit would give -0.96 and 2.96.
    Posterior posterior = run(x -> random.nextExponential());
    assertThat(average(posterior::lower)).isCloseTo(-Math.log(0.975), within(0.05));
    assertThat(average(posterior::upper)).isCloseTo(-Math.log(0.025), within(0.1));
  }

  @Test
  void aRandomWalkNeverLooksMixed() {
    Posterior posterior = run(x -> x + random.nextGaussian());
    assertThat(IntStream.range(0, CHAINS).mapToObj(posterior::effectiveSize))
        .allMatch(size -> size < 60);
  }

  private static Posterior run(DoubleUnaryOperator next) {
    Posterior posterior = new Posterior(CHAINS, DRAWS);
    double[] state = new double[CHAINS];
    for (int draw = 0; draw < DRAWS; draw++) {
      Arrays.setAll(state, chain -> next.applyAsDouble(state[chain]));
      posterior.add(0, state, 0, CHAINS);
      posterior.endDraw();
    }
    return posterior;
  }

  private static double average(IntToDoubleFunction figure) {
    return IntStream.range(0, CHAINS).mapToDouble(figure).average().orElseThrow();
  }
}
