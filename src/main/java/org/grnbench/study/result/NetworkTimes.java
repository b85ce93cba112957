package org.grnbench.study.result;

import java.util.List;
import org.HdrHistogram.Histogram;

/**
 * Wall-clock seconds for each network, over the replicates that one kind of machine ran: one call
 * on one thread, beside other cells and with no warm-up.
 *
 * @param point has no values for the method's axes, since one call serves them all
 * @param fits the settings that one call serves
 */
public record NetworkTimes(
    Point point,
    String machine,
    int fits,
    int count,
    double p50,
    double p90,
    double p99,
    double max) {
  private static final double NANOS = 1e9;

  static NetworkTimes of(List<CellRecord> cells) {
    Histogram nanos = new Histogram(3);
    cells.forEach(cell -> nanos.recordValue(Math.round(cell.seconds() * NANOS)));
    CellRecord first = cells.get(0);
    return new NetworkTimes(
        first.point(),
        first.machine(),
        first.fits().size(),
        cells.size(),
        nanos.getValueAtPercentile(50) / NANOS,
        nanos.getValueAtPercentile(90) / NANOS,
        nanos.getValueAtPercentile(99) / NANOS,
        nanos.getMaxValue() / NANOS);
  }
}
