package org.grnbench.study.run;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.CombinationSampler;
import org.grnbench.job.Seeds;
import org.grnbench.model.Expression;

/** Draws a part of the samples, to see how much a method's answer depends on them. */
final class Resample {
  private static final double SHARE = 0.8;

  private Resample() {}

  /** Keeps samples at random or, of a time series, an unbroken stretch of each experiment. */
  static Expression of(Expression data, boolean timeSeries, long seed) {
    UniformRandomProvider random = Seeds.random(seed);
    if (!timeSeries) {
      int count = part(data.sampleCount());
      int[] kept = new CombinationSampler(random, data.sampleCount(), count).sample();
      Arrays.sort(kept);
      return select(data, kept, new int[] {count});
    }
    IntStream.Builder kept = IntStream.builder();
    int start = 0;
    for (int length : data.seriesLengths()) {
      int first = start + random.nextInt(length - part(length) + 1);
      IntStream.range(first, first + part(length)).forEach(kept);
      start += length;
    }
    int[] lengths = Arrays.stream(data.seriesLengths()).map(Resample::part).toArray();
    return select(data, kept.build().toArray(), lengths);
  }

  private static int part(int samples) {
    return (int) Math.round(SHARE * samples);
  }

  private static Expression select(Expression data, int[] kept, int[] lengths) {
    double[][] byGene =
        Arrays.stream(data.byGene())
            .map(values -> Arrays.stream(kept).mapToDouble(s -> values[s]).toArray())
            .toArray(double[][]::new);
    return new Expression(data.genes(), byGene, lengths);
  }
}
