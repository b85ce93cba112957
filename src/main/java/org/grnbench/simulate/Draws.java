package org.grnbench.simulate;

import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.ZigguratSampler;
import org.grnbench.job.Seeds;

/**
 * The random streams of one data set. Each stage has its own, so that changing the noise or the
 * number of samples leaves the network as it was.
 */
record Draws(long seed) {
  UniformRandomProvider of(String stage) {
    return Seeds.random(Seeds.derive(seed, stage));
  }

  /** Adds independent normal values with mean 0 and the given standard deviation. */
  void addNormal(String stage, double deviation, double[][] values) {
    if (deviation == 0) {
      return;
    }
    ZigguratSampler.NormalizedGaussian normal = ZigguratSampler.NormalizedGaussian.of(of(stage));
    for (double[] row : values) {
      for (int i = 0; i < row.length; i++) {
        row[i] += deviation * normal.sample();
      }
    }
  }
}
