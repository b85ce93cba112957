package org.grnbench.param;

import java.math.BigDecimal;

/** An interval of finite numbers. */
public record Range(double low, boolean lowIncluded, double high, boolean highIncluded) {
  public static Range above(double low) {
    return new Range(low, false, Double.POSITIVE_INFINITY, false);
  }

  public static Range atLeast(double low) {
    return new Range(low, true, Double.POSITIVE_INFINITY, false);
  }

  public Range below(double limit) {
    return new Range(low, lowIncluded, limit, false);
  }

  public Range atMost(double limit) {
    return new Range(low, lowIncluded, limit, true);
  }

  public boolean contains(double x) {
    return (lowIncluded ? x >= low : x > low) && (highIncluded ? x <= high : x < high);
  }

  /** Returns words such as "above 0 and at most 1". */
  @Override
  public String toString() {
    String lower = (lowIncluded ? "at least " : "above ") + plain(low);
    return Double.isInfinite(high)
        ? lower
        : lower + (highIncluded ? " and at most " : " and below ") + plain(high);
  }

  private static String plain(double x) {
    BigDecimal exact = BigDecimal.valueOf(x).stripTrailingZeros();
    return exact.scale() > 6 ? exact.toString().replace('E', 'e') : exact.toPlainString();
  }
}
