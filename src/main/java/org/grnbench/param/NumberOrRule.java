package org.grnbench.param;

/**
 * A value that is either a number or the name of a rule that chooses one, such as {@code auto}.
 *
 * @param number NaN for a rule
 * @param rule empty for a number
 */
public record NumberOrRule(double number, String rule) {
  public boolean isNumber() {
    return rule.isEmpty();
  }

  @Override
  public String toString() {
    return isNumber() ? Double.toString(number) : rule;
  }
}
