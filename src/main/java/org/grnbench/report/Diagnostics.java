package org.grnbench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.grnbench.bench.Hotspot;
import org.grnbench.bench.Kernel.TracePoint;
import org.grnbench.param.Names;
import org.grnbench.report.Chart.Axis;
import org.grnbench.report.Chart.Dot;
import org.grnbench.report.Chart.Mark;
import org.grnbench.report.Chart.Panel;
import org.grnbench.report.Chart.Series;
import org.grnbench.report.DataTable.Cell;
import org.grnbench.report.DataTable.Column;

/** What happens inside a timed call: how its error falls, and where its time and allocation go. */
final class Diagnostics {
  private static final int MOST_POINTS = 200;

  private Diagnostics() {}

  static List<Block> traces(List<Timed> cells) {
    List<Timed> traced = cells.stream().filter(timed -> !trace(timed).isEmpty()).toList();
    List<Panel> panels = new ArrayList<>();
    Groups.by(traced, timed -> timed.point().data().describe())
        .forEach(
            (data, own) ->
                panels.add(
                    new Panel(
                        data,
                        Axis.log("Time", Unit.SECONDS),
                        Axis.log("Error", Unit.NONE),
                        own.stream()
                            .map(t -> new Series(t.name(), Mark.CURVE, trace(t)))
                            .toList())));
    String caption =
        "The error after each iteration of one call, without the time taken to measure it. An"
            + " error of exactly 0 cannot be drawn.";
    return panels.isEmpty()
        ? List.of()
        : List.of(new Chart("", "Error against time", caption, panels));
  }

  static List<Block> profiles(List<Timed> cells) {
    List<Timed> profiled = cells.stream().filter(t -> !t.timing().profile().isEmpty()).toList();
    return Groups.menu("Profile of", profiled, Diagnostics::title, Diagnostics::profile);
  }

  /** Returns the points that log axes can show, thinned evenly back from the last. */
  private static List<Dot> trace(Timed timed) {
    List<TracePoint> all =
        timed.timing().trace().stream()
            .filter(p -> p.seconds() > 0 && p.error() > 0 && Double.isFinite(p.error()))
            .toList();
    int stride = all.size() / MOST_POINTS + 1;
    return IntStream.range(0, all.size())
        .filter(i -> i == 0 || (all.size() - 1 - i) % stride == 0)
        .mapToObj(i -> Dot.at(all.get(i).seconds(), all.get(i).error()))
        .toList();
  }

  private static String title(Timed timed) {
    return timed.name() + ", " + timed.point().data().describe();
  }

  private static List<Block> profile(Timed timed) {
    Map<String, List<Hotspot>> groups =
        Groups.by(
            timed.timing().profile(),
            spot ->
                "Where %s went, by the %s profiler"
                    .formatted(Names.of(spot.resource()), Names.of(spot.profiler())));
    List<Column> columns = List.of(Column.text("Place"), Column.number("Share"));
    List<Block> tables = new ArrayList<>();
    groups.forEach(
        (title, spots) ->
            tables.add(
                new DataTable(
                    title, title(timed), columns, spots.stream().map(Diagnostics::row).toList())));
    return tables;
  }

  private static List<Cell> row(Hotspot spot) {
    return List.of(Cell.of(spot.place()), Cell.of(Unit.fixed(100 * spot.share(), 1) + "%"));
  }
}
