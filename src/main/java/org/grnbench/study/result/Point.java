package org.grnbench.study.result;

import org.jspecify.annotations.Nullable;

/**
 * Where in a suite a result belongs: a method on some data. When a kernel is timed, {@code data} is
 * the kernel with its size and {@code method} is the variant.
 *
 * @param samples 0 for a kernel
 */
public record Point(String experiment, Choice data, int genes, int samples, Choice method) {
  /**
   * Returns the value on an axis, or null if the point has none. An axis is a setting of the method
   * or the data, or one of {@code genes}, {@code samples}, {@code data} and {@code method}.
   */
  public @Nullable String value(String axis) {
    String given = method.settings().getOrDefault(axis, data.settings().get(axis));
    if (given != null) {
      return given;
    }
    return switch (axis) {
      case "genes" -> Integer.toString(genes);
      case "samples" -> Integer.toString(samples);
      case "data" -> data.label();
      case "method" -> method.label();
      default -> null;
    };
  }

  public Point withMethod(Choice other) {
    return new Point(experiment, data, genes, samples, other);
  }

  /** Returns words such as "noise: linear noise=0.05, caspian pf=0.01". */
  public String describe() {
    return experiment + ": " + data.describe() + ", " + method.describe();
  }
}
