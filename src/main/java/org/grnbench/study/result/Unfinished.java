package org.grnbench.study.result;

/**
 * A cell that gave no result.
 *
 * @param timing whether it belongs to a timing experiment
 */
public record Unfinished(Point point, int replicate, boolean timing, Status status, String reason) {
  /** Says whether the run counts as failed. A timing past its limit is a finding, and does not. */
  public boolean fault() {
    return !timing || status == Status.FAILED || status == Status.OUT_OF_MEMORY;
  }
}
