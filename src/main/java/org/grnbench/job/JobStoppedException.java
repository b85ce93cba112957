package org.grnbench.job;

/** A job was cancelled or passed its time limit. */
public final class JobStoppedException extends RuntimeException {
  private static final long serialVersionUID = 1L;

  private final boolean timedOut;

  JobStoppedException(boolean timedOut) {
    super(timedOut ? "the time limit was reached" : "the job was cancelled");
    this.timedOut = timedOut;
  }

  public boolean timedOut() {
    return timedOut;
  }
}
