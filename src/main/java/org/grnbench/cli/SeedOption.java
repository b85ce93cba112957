package org.grnbench.cli;

import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --seed} option. */
final class SeedOption {
  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "The seed of all random numbers (default: 1, or a suite's own).")
  private @Nullable Long seed;

  OptionalLong given() {
    return seed == null ? OptionalLong.empty() : OptionalLong.of(seed);
  }

  long orElse(long fallback) {
    return seed == null ? fallback : seed;
  }
}
