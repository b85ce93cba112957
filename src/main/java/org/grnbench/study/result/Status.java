package org.grnbench.study.result;

/** How a cell ended. */
public enum Status {
  DONE("done"),
  FAILED("failed"),
  OUT_OF_MEMORY("out of memory"),
  TIMED_OUT("past the time limit"),
  /** Not run, because a smaller case of the same series passed the time limit. */
  SKIPPED("past the time limit at a smaller size");

  private final String title;

  Status(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }
}
