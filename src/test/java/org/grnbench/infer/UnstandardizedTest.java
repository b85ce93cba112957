package org.grnbench.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.Set;
import org.grnbench.model.BadInputException;
import org.grnbench.model.Expression;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The data's unit, when the genes are not scaled to variance 1. */
class UnstandardizedTest {
  @ParameterizedTest
  @ValueSource(strings = {"glasso", "ns lambda=auto", "space", "espace"})
  void theAutoRuleFollowsTheUnit(String call) {
    assertThat(edges(call, 1)).hasSizeBetween(10, 40);
    for (double unit : new double[] {1e-29, 0.1, 10, 1e29}) {
      assertThat(edges(call, unit)).as("in units of %s", unit).isEqualTo(edges(call, 1));
    }
  }

  @ParameterizedTest
  @ValueSource(strings = {"glasso", "ns", "space", "bayesian-glasso"})
  void variancesThatCannotBeMultipliedAreRefused(String call) {
    for (double unit : new double[] {1e-99, 1e99}) {
      assertThatThrownBy(() -> edges(call, unit))
          .isInstanceOf(BadInputException.class)
          .hasMessageContaining("1e-30 to 1e30");
    }
  }

  private static Set<String> edges(String call, double unit) {
    Expression data = Fits.factors(20, 100, 10, 1.5, 3);
    for (double[] gene : data.byGene()) {
      Arrays.setAll(gene, s -> unit * gene[s]);
    }
    return Fits.edges(Fits.fit(call + " standardize=false", data)).keySet();
  }
}
