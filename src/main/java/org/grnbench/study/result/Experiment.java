package org.grnbench.study.result;

import java.util.List;

/**
 * One part of a suite, as a report needs to know it.
 *
 * @param kernel whether it times the variants of a kernel, not methods
 * @param limitSeconds the time limit of one call; 0 for none
 * @param wallClock the labels of outside programs, which are timed by the wall clock
 * @param figures those that the suite declares, or else the default ones
 * @param notes what its reader should know, a sentence each
 */
public record Experiment(
    String name,
    String title,
    Measure measure,
    boolean kernel,
    int replicates,
    double limitSeconds,
    List<String> wallClock,
    List<Figure> figures,
    List<String> notes) {

  /** What an experiment measures. */
  public enum Measure {
    /** The inferred network against the true one. */
    ACCURACY,
    /** Inferred networks against each other, where no true one is known. */
    AGREEMENT,
    /** The time of a call, under JMH. */
    TIME
  }
}
