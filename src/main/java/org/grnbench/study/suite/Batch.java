package org.grnbench.study.suite;

import java.util.List;

/**
 * Cells that stay in one shard: all methods on one data set or, in a timing experiment, one method
 * on ever larger data. It is never empty.
 */
public record Batch(List<Cell> cells) {
  public Batch {
    cells = List.copyOf(cells);
  }

  public Cell first() {
    return cells.get(0);
  }

  public boolean timed() {
    return first().design().timed();
  }
}
