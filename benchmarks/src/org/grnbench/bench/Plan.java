package org.grnbench.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * How to time one workload.
 *
 * @param budget about how long it all takes when calls are quick, start-up and warm-up included
 * @param forks the JVMs that share the budget; a slow call gets fewer
 * @param limit the longest that one call may take
 * @param profilers each gets one more fork, which adds nothing to the times
 * @param recording the file in which to keep the Flight Recorder's recording, if it is wanted
 */
public record Plan(
    Duration budget, int forks, Duration limit, Set<Profiler> profilers, @Nullable Path recording) {
  public static final Duration DEFAULT_LIMIT = Duration.ofSeconds(60);

  /** What a fork needs to start, warm up and measure for a moment. */
  private static final double SECONDS_PER_FORK = 1.5;

  private static final int MOST_FORKS = 5;

  /** Returns a plan with as many forks as fit in the budget, up to five. */
  public static Plan of(Duration budget) {
    int forks = (int) Math.min(MOST_FORKS, budget.toMillis() / 1e3 / SECONDS_PER_FORK);
    return new Plan(budget, Math.max(1, forks), DEFAULT_LIMIT, Set.of(), null);
  }

  public Plan withForks(int count) {
    return new Plan(budget, count, limit, profilers, recording);
  }

  public Plan withLimit(Duration longest) {
    return new Plan(budget, forks, longest, profilers, recording);
  }

  public Plan withProfilers(Set<Profiler> chosen, @Nullable Path file) {
    return new Plan(budget, forks, limit, Set.copyOf(chosen), file);
  }

  /** Returns about how long the timing takes if one call takes so long. */
  public double expectedSeconds(double callSeconds) {
    double call = Math.min(callSeconds, limit.toMillis() / 1e3);
    double slowFork = Math.min(2 * call, mostWarmUpSeconds()) + call + SECONDS_PER_FORK / 2;
    double fork = Math.max(forkSeconds(), slowFork);
    return forksFor(call) * fork + profilers.size() * (fork + Math.max(call, Profiles.SECONDS));
  }

  /** A slow call varies little between JVMs, so it gets two forks, or one if it is very slow. */
  int forksFor(double callSeconds) {
    double budgets = callSeconds / (budget.toMillis() / 1e3);
    return budgets <= 0.5 ? forks : Math.min(forks, budgets <= 3 ? 2 : 1);
  }

  double leastWarmUpSeconds() {
    return 0.3 * forkSeconds();
  }

  double mostWarmUpSeconds() {
    return Math.max(3, 2 * forkSeconds());
  }

  double measuredSeconds() {
    return 0.3 * forkSeconds();
  }

  private double forkSeconds() {
    return budget.toMillis() / 1e3 / forks;
  }
}
