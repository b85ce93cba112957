package org.grnbench.simulate;

import java.util.List;
import java.util.Optional;
import org.grnbench.param.NumberOrRule;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.param.Settings;

/** Parameters whose default, {@code auto}, follows from the other settings. */
final class Derived {
  private static final String AUTO = "auto";

  private Derived() {}

  static Parameter<NumberOrRule> number(String name, Range range, String help) {
    return Parameter.numberOrRule(name, AUTO, range, List.of(AUTO), help);
  }

  static Parameter<NumberOrRule> integer(String name, int min, int max, String help) {
    Parameter<NumberOrRule> any = number(name, Range.atLeast(min).atMost(max), help);
    String allowed = Parameter.integer(name, min, min, max, help).allowed() + ", or " + AUTO;
    return new Parameter<>(name, AUTO, allowed, help, any.parser().andThen(Derived::ifWhole));
  }

  static double get(Settings settings, Parameter<NumberOrRule> parameter, double auto) {
    NumberOrRule value = settings.get(parameter);
    return value.isNumber() ? value.number() : auto;
  }

  private static Optional<NumberOrRule> ifWhole(Optional<NumberOrRule> value) {
    return value.filter(x -> !x.isNumber() || x.number() == Math.rint(x.number()));
  }
}
