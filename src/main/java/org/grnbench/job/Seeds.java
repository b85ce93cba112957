package org.grnbench.job;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.core.source64.SplitMix64;
import org.apache.commons.rng.simple.RandomSource;

/** Derives independent random streams from one seed, so that no result depends on run order. */
public final class Seeds {
  private Seeds() {}

  public static UniformRandomProvider random(long seed) {
    return RandomSource.XO_SHI_RO_256_PP.create(seed);
  }

  /** Returns the seed of a numbered part, such as a replicate. */
  public static long derive(long seed, long part) {
    return mix(mix(seed) ^ part);
  }

  /** Returns the seed of a named part. */
  public static long derive(long seed, String part) {
    long derived = derive(seed, part.length());
    for (int i = 0; i < part.length(); i++) {
      derived = derive(derived, part.charAt(i));
    }
    return derived;
  }

  private static long mix(long value) {
    return new SplitMix64(value).nextLong();
  }
}
