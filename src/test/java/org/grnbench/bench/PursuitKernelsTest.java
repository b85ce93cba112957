package org.grnbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Map;
import org.grnbench.bench.LeastSquaresKernel.Fits;
import org.grnbench.bench.LeastSquaresKernel.Fitter;
import org.grnbench.model.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class PursuitKernelsTest {
  private static Kernel.Trial prepare(String name, String variant, int genes) {
    Kernel kernel = Kernels.named(name);
    return kernel.prepare(variant, kernel.settings(Map.of("genes", "" + genes)), 7);
  }

  /** The sizes lie on either side of that at which inner products are tabulated. */
  @ParameterizedTest
  @ValueSource(ints = {40, 620})
  void everyLeastSquaresVariantGivesTheSameSum(int genes) {
    double expected = (Double) prepare("least-squares", "commons-math", genes).run();
    for (String variant : Kernels.named("least-squares").variants()) {
      Kernel.Trial trial = prepare("least-squares", variant, genes);
      trial.verify();
      assertThat((Double) trial.run()).as(variant).isCloseTo(expected, withinPercentage(1e-9));
    }
  }

  @Test
  void aSlightlyWrongFitIsCaught() {
    Fits right = (Fits) prepare("least-squares", "qr", 40);
    Fitter exact = right.fitters().get();
    Fitter wrong =
        (fit, coefficients, residual) -> {
          double squares = exact.fit(fit, coefficients, residual);
          coefficients[0] += 1e-7;
          return squares;
        };
    Fits trial =
        new Fits(
            right.columns(), right.fits(), () -> wrong, right.coefficients(), right.residual());
    assertThatIllegalStateException().isThrownBy(trial::verify);
  }

  @ParameterizedTest
  @ValueSource(strings = {"shared", "plain"})
  void decodersFillEverySparsityAndAgree(String variant) {
    Kernel.Trial trial = prepare("list-decoding", variant, 230);
    trial.verify();
    int[][][] supports = (int[][][]) trial.run();
    assertThat(supports.length).isEqualTo(230);
    assertThat(supports[229][4]).hasSize(5).isSorted().doesNotContain(229);
  }

  @ParameterizedTest
  @ValueSource(strings = {"least-squares", "list-decoding"})
  void anUnknownVariantIsRefused(String kernel) {
    assertThatThrownBy(() -> prepare(kernel, "fastest", 40)).isInstanceOf(BadInputException.class);
  }
}
