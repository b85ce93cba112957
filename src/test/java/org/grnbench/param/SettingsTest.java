package org.grnbench.param;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Map;
import org.grnbench.model.BadInputException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
  private static final Parameter<Integer> K = Parameter.integer("k", 5, 1, 2000, "Parents.");
  private static final Parameter<NumberOrRule> LAMBDA =
      Parameter.numberOrRule(
          "lambda", "auto", Range.above(0).atMost(1), List.of("auto"), "Penalty.");
  private static final List<Parameter<?>> ALL = List.of(K, LAMBDA);

  @Test
  void valuesAreReadAsPeopleTypeThem() {
    Settings settings = new Settings(ALL, Map.of("k", " 1e3 ", "lambda", "AUTO"));
    assertThat(settings.get(K)).isEqualTo(1000);
    assertThat(settings.get(LAMBDA).rule()).isEqualTo("auto");
    assertThat(settings.with(LAMBDA, 0.25).get(LAMBDA).number()).isEqualTo(0.25);
    assertThat(new Settings(ALL, Map.of()).all())
        .containsExactly(Map.entry("k", "5"), Map.entry("lambda", "auto"));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          k | 2.5 | k must be a whole number from 1 to 2000, not '2.5'
          k | 0 | k must be a whole number from 1 to 2000, not '0'
          lambda | NaN | lambda must be a number above 0 and at most 1, or auto, not 'NaN'
          lambda | 1f | lambda must be a number above 0 and at most 1, or auto, not '1f'
          lambda | 0,5 | lambda must be a number above 0 and at most 1, or auto, not '0,5'
          lamda | 1 | unknown parameter 'lamda'; the nearest is 'lambda' (valid: k, lambda)
          """)
  void aMistakeIsRefusedInOneLine(String name, String text, String message) {
    assertThatThrownBy(() -> new Settings(ALL, Map.of(name, text)))
        .isInstanceOf(BadInputException.class)
        .hasMessage(message);
  }
}
