package org.grnbench.study.run;

import org.grnbench.study.result.Point;
import org.grnbench.study.suite.Arm;
import org.grnbench.study.suite.Batch;
import org.grnbench.study.suite.Cell;

/** Rough costs that follow from the suite alone, and so are the same on every machine. */
final class Costs {
  /** Pairs of genes times samples that a typical method gets through in a second. */
  private static final double RATE = 2e8;

  private static final double OVERHEAD_SECONDS = 1e-4;

  private Costs() {}

  /** Returns nominal seconds, good only for comparing batches. */
  static double seconds(Batch batch) {
    double total = 0;
    for (Cell cell : batch.cells()) {
      Point point = cell.point();
      double fits = cell instanceof Cell.OfMethod method ? method.arm().sweep().size() : 1;
      double work = (double) point.genes() * point.genes() * Math.max(100, point.samples());
      double call = OVERHEAD_SECONDS + Math.sqrt(fits) * work / RATE;
      total += batch.timed() ? cell.design().plan().expectedSeconds(call) : call;
    }
    return total;
  }

  /** Returns the heap that a cell's data and method need, as far as the method tells. */
  static double bytes(Cell cell) {
    if (!(cell instanceof Cell.OfMethod method)) {
      return 0;
    }
    Arm arm = method.arm();
    int genes = method.source().genes();
    int samples = method.source().samples();
    return (double) Double.BYTES * genes * samples
        + arm.sweep().stream()
            .mapToDouble(settings -> (double) arm.method().bytesNeeded(genes, samples, settings))
            .max()
            .orElse(0);
  }
}
