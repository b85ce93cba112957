package org.grnbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.Map;
import org.grnbench.bench.SpectralRadiusKernel.RadiusTrial;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SpectralRadiusKernelTest {
  private static final Kernel KERNEL = Kernels.named("spectral-radius");

  @ParameterizedTest
  @ValueSource(strings = {"krylov", "squaring", "dense"})
  void agreesWithLapackOnRandomNetworks(String variant) {
    for (int genes = 50; genes < 90; genes++) {
      assertThat(trial(variant, genes).run())
          .isCloseTo(trial("netlib", genes).run(), withinPercentage(1e-7));
    }
  }

  @Test
  void everyVariantPassesTheCheck() {
    KERNEL.variants().forEach(variant -> trial(variant, 100).verify());
    trial("krylov", 1000).verify();
  }

  @Test
  void theCheckCatchesASmallError() {
    RadiusTrial right = trial("krylov", 100);
    RadiusTrial wrong =
        new RadiusTrial((matrix, estimates) -> right.run() * (1 + 3e-9), right.matrix());
    assertThatIllegalStateException().isThrownBy(wrong::verify);
  }

  @ParameterizedTest
  @ValueSource(strings = {"krylov", "squaring"})
  void iterationsAreTracedDownToTheTolerance(String variant) {
    List<Kernel.TracePoint> trace = trial(variant, 100).trace();
    assertThat(trace.get(0).error()).isGreaterThan(1e-6);
    assertThat(trace.get(trace.size() - 1).error()).isLessThan(1e-9);
    assertThat(trace).extracting(Kernel.TracePoint::seconds).isSorted();
  }

  private static RadiusTrial trial(String variant, int genes) {
    return (RadiusTrial)
        KERNEL.prepare(variant, KERNEL.settings(Map.of("genes", "" + genes)), genes);
  }
}
