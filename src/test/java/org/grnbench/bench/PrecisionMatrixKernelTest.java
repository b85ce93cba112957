package org.grnbench.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class PrecisionMatrixKernelTest {
  @Test
  void everyVariantIsRightAndTracesItsWayToTheTolerance() {
    Kernel kernel = Kernels.named("precision-matrix");
    for (String variant : kernel.variants()) {
      Kernel.Trial trial = kernel.prepare(variant, kernel.settings(Map.of("genes", "40")), 1);
      assertThatCode(trial::verify).doesNotThrowAnyException();
      List<Kernel.TracePoint> trace = trial.trace();
      assertThat(trace.get(0).error()).isGreaterThan(1e-4);
      assertThat(trace.get(trace.size() - 1).error()).isLessThanOrEqualTo(1e-4);
    }
  }

  @Test
  void theGramCheckPassesEveryVariantAndFailsAWrongAnswer() {
    Kernel kernel = Kernels.named("gram");
    for (String variant : kernel.variants()) {
      assertThatCode(kernel.prepare(variant, kernel.settings(Map.of("genes", "40")), 1)::verify)
          .doesNotThrowAnyException();
    }
    Kernel.Trial wrong =
        new GramKernel.GramTrial<>(
            new double[][] {{1, 2}}, () -> new double[][] {{5.001}}, gram -> gram);
    assertThatThrownBy(wrong::verify).isInstanceOf(IllegalStateException.class);
  }
}
