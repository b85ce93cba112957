package org.grnbench.report.compare;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.math3.stat.StatUtils;
import org.grnbench.bench.Timing;
import org.grnbench.report.Interval;
import org.grnbench.study.result.Results;
import org.grnbench.study.result.TimingRow;

/**
 * Compares times. Calls inside one JVM share its compiled code and memory layout, so only forks
 * count as observations.
 */
final class TimeChanges {
  /** The median absolute value of a standard normal variable. */
  private static final double MEDIAN_ABSOLUTE = 0.6745;

  /** The efficiency of that estimate of scale, by which its degrees of freedom shrink. */
  private static final double EFFICIENCY = 0.37;

  private static final int FEWEST_TO_POOL = 10;

  private record Pair(String name, Timing before, Timing after) {
    Interval ratio() {
      return Interval.ratio(forks(after), forks(before));
    }
  }

  private TimeChanges() {}

  static List<Change> of(Results old, Results now, double threshold) {
    Map<String, Timing> before = new HashMap<>();
    old.timings().forEach(row -> before.put(Comparison.name(row.point()), row.timing()));
    List<Pair> pairs = new ArrayList<>();
    for (TimingRow row : now.timings()) {
      String name = Comparison.name(row.point());
      Timing earlier = before.get(name);
      if (earlier != null) {
        pairs.add(new Pair(name, earlier, row.timing()));
      }
    }
    double spread = spreadOfLoneForks(pairs);
    return pairs.stream().map(pair -> change(pair, spread, threshold)).toList();
  }

  /**
   * A row with one fork a side has no spread of its own. Among many such rows, the median distance
   * of a log ratio from the median one estimates it, whatever a minority of real changes does.
   *
   * @return half the width of their 95% interval on the log scale, or NaN if they are too few
   */
  private static double spreadOfLoneForks(List<Pair> pairs) {
    double[] logs =
        pairs.stream()
            .map(Pair::ratio)
            .filter(ratio -> !ratio.known())
            .mapToDouble(ratio -> Math.log(ratio.value()))
            .toArray();
    if (logs.length < FEWEST_TO_POOL) {
      return Double.NaN;
    }
    double middle = StatUtils.percentile(logs, 50);
    for (int i = 0; i < logs.length; i++) {
      logs[i] = Math.abs(logs[i] - middle);
    }
    double deviation = StatUtils.percentile(logs, 50) / MEDIAN_ABSOLUTE;
    return Interval.student(0, deviation, EFFICIENCY * (logs.length - 1)).halfWidth();
  }

  private static Change change(Pair pair, double spread, double threshold) {
    Interval ratio = pair.ratio();
    double value = ratio.value();
    if (!ratio.known()) {
      ratio = new Interval(value, value / Math.exp(spread), value * Math.exp(spread));
    }
    Verdict verdict;
    if (Math.max(value, 1 / value) <= 1 + threshold) {
      verdict = Verdict.SAME;
    } else if (ratio.excludes(1)) {
      verdict = value > 1 ? Verdict.SLOWER : Verdict.FASTER;
    } else {
      verdict = Verdict.UNCLEAR;
    }
    String flags =
        Stream.concat(pair.before.flags().stream(), pair.after.flags().stream())
            .distinct()
            .sorted()
            .map(Timing.Flag::explanation)
            .collect(joining("; "));
    double[] before = forks(pair.before);
    double[] after = forks(pair.after);
    return new Change(
        pair.name,
        flags,
        StatUtils.geometricMean(before),
        StatUtils.geometricMean(after),
        ratio,
        Math.min(before.length, after.length),
        verdict);
  }

  private static double[] forks(Timing timing) {
    return timing.forkSeconds().stream().mapToDouble(Double::doubleValue).toArray();
  }
}
