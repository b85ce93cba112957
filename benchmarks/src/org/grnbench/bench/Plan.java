package org.grnbench.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.jspecify.annotations.Nullable;

/**
 * How to time one workload.
 *
 * @param budget about how long it all takes when calls are quick, start-up and warm-up included
 * @param forks the JVMs that share the budget
 * @param fixed whether there must be just so many forks; if not, slow calls get fewer
 * @param limit the longest that one call may take
 * @param profilers each gets one more fork, which adds nothing to the times
 * @param recording the file in which to keep the Flight Recorder's recording, if it is wanted
 */
public record Plan(
    Duration budget,
    int forks,
    boolean fixed,
    Duration limit,
    Set<Profiler> profilers,
    @Nullable Path recording) {

  private static final double MOST_SECONDS = 1e7;

  public static final Parameter<Double> BUDGET =
      Parameter.number("budget", "4.5", Range.atLeast(0.01).atMost(MOST_SECONDS), "");
  public static final Parameter<Double> LIMIT =
      Parameter.number("limit", "60", Range.atLeast(0.001).atMost(MOST_SECONDS), "");
  public static final Parameter<Integer> FORKS = Parameter.integer("forks", 1, 1, 1000, "");

  /** What a fork needs to start, warm up and measure for a moment. */
  private static final double SECONDS_PER_FORK = 1.5;

  private static final int MOST_FORKS = 5;
  private static final int ENOUGH_FORKS = 3;

  /** Returns a plan with as many forks as fit in the budget, up to five. */
  public static Plan of(double budgetSeconds, double limitSeconds) {
    int forks = (int) Math.max(1, Math.min(MOST_FORKS, budgetSeconds / SECONDS_PER_FORK));
    return new Plan(duration(budgetSeconds), forks, false, duration(limitSeconds), Set.of(), null);
  }

  public Plan withForks(int count) {
    return new Plan(budget, count, true, limit, profilers, recording);
  }

  public Plan withProfilers(Set<Profiler> chosen, @Nullable Path file) {
    return new Plan(budget, forks, fixed, limit, Set.copyOf(chosen), file);
  }

  /** Returns about how long the timing takes if one call takes so long. */
  public double expectedSeconds(double callSeconds) {
    double call = Math.min(callSeconds, limitSeconds());
    double warmUp = Math.min(3 * call, mostWarmUpSeconds());
    double fork = Math.max(forkSeconds(), SECONDS_PER_FORK + warmUp + call);
    return forksFor(call, fork) * fork
        + profilers.size() * (fork + Math.max(call, Profiles.SECONDS));
  }

  /**
   * Returns the forks to run, given the time of a call and of a whole fork. Those beyond three must
   * fit in the budget. A call that takes much of the budget alone gets two forks, or even one.
   */
  int forksFor(double callSeconds, double forkSeconds) {
    double budgets = callSeconds / seconds(budget);
    long fit = Math.max(ENOUGH_FORKS, Math.round(seconds(budget) / forkSeconds));
    return fixed ? forks : (int) Math.min(forks, budgets <= 0.5 ? fit : budgets <= 3 ? 2 : 1);
  }

  double limitSeconds() {
    return seconds(limit);
  }

  double leastWarmUpSeconds() {
    return 0.3 * forkSeconds();
  }

  double mostWarmUpSeconds() {
    return Math.max(3, forkSeconds());
  }

  double measuredSeconds() {
    return 0.35 * forkSeconds();
  }

  private double forkSeconds() {
    return seconds(budget) / forks;
  }

  private static double seconds(Duration duration) {
    return duration.toMillis() / 1e3;
  }

  private static Duration duration(double seconds) {
    return Duration.ofMillis(Math.round(1e3 * seconds));
  }
}
