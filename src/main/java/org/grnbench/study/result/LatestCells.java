package org.grnbench.study.result;

import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** The last record of each cell of a log. Records of one point share it, to save memory. */
final class LatestCells {
  private final SortedMap<Integer, CellRecord> cells = new TreeMap<>();
  private final Map<Point, Point> points = new HashMap<>();

  private LatestCells() {}

  static LatestCells read(Path folder, Manifest manifest) {
    LatestCells latest = new LatestCells();
    CellLog.read(folder, manifest, latest::put);
    return latest;
  }

  synchronized void put(CellRecord record) {
    cells.put(record.cell(), record.at(points.computeIfAbsent(record.point(), point -> point)));
  }

  synchronized @Nullable Status status(int cell) {
    CellRecord record = cells.get(cell);
    return record == null ? null : record.status();
  }

  synchronized List<CellRecord> inOrder() {
    return List.copyOf(cells.values());
  }
}
