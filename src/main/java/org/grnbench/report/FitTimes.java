package org.grnbench.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.grnbench.report.DataTable.Cell;
import org.grnbench.report.DataTable.Column;
import org.grnbench.study.result.Choice;
import org.grnbench.study.result.Experiment;
import org.grnbench.study.result.NetworkTimes;
import org.grnbench.study.result.Point;

/** The wall-clock times of the fits of one experiment, each CPU's apart from the others'. */
final class FitTimes {
  private final Experiment experiment;
  private final Map<Choice, List<NetworkTimes>> byData;

  FitTimes(Experiment experiment, List<NetworkTimes> times) {
    this.experiment = experiment;
    byData = Groups.by(times, row -> row.point().data());
  }

  /**
   * Returns the median time of a method's call on the CPU that ran most cells of these data, or NaN
   * if the method did not run there. Its settings share work, so the time is not split among them.
   */
  double seconds(Point point) {
    return Groups.by(rowsOf(point.data()), NetworkTimes::machine).values().stream()
        .max(Comparator.comparingInt(rows -> rows.stream().mapToInt(NetworkTimes::count).sum()))
        .orElse(List.of())
        .stream()
        .filter(row -> row.point().method().label().equals(point.method().label()))
        .mapToDouble(NetworkTimes::p50)
        .findFirst()
        .orElse(Double.NaN);
  }

  /** Returns a table of percentiles for each CPU. */
  List<Block> tables(Choice data) {
    Map<String, List<NetworkTimes>> machines = Groups.by(rowsOf(data), NetworkTimes::machine);
    List<Column> columns = new ArrayList<>(List.of(Column.text("Method")));
    Stream.of("Networks", "Settings", "Median", "90%", "99%", "Longest")
        .forEach(name -> columns.add(Column.number(name)));
    List<Block> tables = new ArrayList<>();
    machines.forEach(
        (cpu, rows) ->
            tables.add(
                new DataTable(
                    "Time for each network" + (machines.size() > 1 ? ", on " + cpu : ""),
                    "Percentiles of one call, which serves all of a method's settings: by the wall"
                        + " clock, on one thread, beside other cells and with no warm-up.",
                    columns,
                    rows.stream().map(this::row).toList())));
    return tables;
  }

  private List<Cell> row(NetworkTimes times) {
    Choice method = times.point().method();
    String outside = experiment.wallClock().contains(method.label()) ? "outside program" : "";
    List<Cell> cells = new ArrayList<>(List.of(Cell.of(method.label(), outside)));
    cells.add(Cell.of(Unit.count(times.count())));
    cells.add(Cell.of(Unit.count(times.fits())));
    DoubleStream.of(times.p50(), times.p90(), times.p99(), times.max())
        .forEach(seconds -> cells.add(Cell.of(Unit.SECONDS.format(seconds))));
    return cells;
  }

  private List<NetworkTimes> rowsOf(Choice data) {
    return byData.getOrDefault(data, List.of());
  }
}
