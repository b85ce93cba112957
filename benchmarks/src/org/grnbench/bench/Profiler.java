package org.grnbench.bench;

/** The profilers of JMH that a timing can run under. */
public enum Profiler {
  /** Allocation rate and garbage collections. */
  GC,
  /** Samples of the running threads' stacks. */
  STACK,
  /** The Flight Recorder: samples of where time and allocation go. */
  JFR
}
