package org.grnbench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.grnbench.report.Chart.Axis;
import org.grnbench.report.Chart.Dot;
import org.grnbench.report.Chart.Mark;
import org.grnbench.report.Chart.Panel;
import org.grnbench.report.Chart.Series;
import org.grnbench.report.DataTable.Cell;
import org.grnbench.report.DataTable.Column;
import org.grnbench.report.DataTable.Tone;
import org.grnbench.study.result.Figure;

/** One figure of a timing experiment: how time and memory grow along its axis. */
final class Scaling {
  private static final int GENOME = 20_000;
  private static final int SIZES_TO_EXTRAPOLATE = 5;

  private record Cost(String name, Unit unit, Function<Timed, Interval> value) {}

  private static final Cost TIME = new Cost("Time", Unit.SECONDS, Timed::seconds);
  private static final Cost MEMORY =
      new Cost("Peak heap", Unit.BYTES, timed -> Interval.of(timed.timing().peakBytes()));
  private static final List<Cost> COSTS = List.of(TIME, MEMORY);

  private final Figure figure;
  private final Layout<Timed> layout;
  private final boolean toGenome;

  private Scaling(Figure figure, List<Timed> cells) {
    this.figure = figure;
    layout = new Layout<>(figure, cells, Timed::point, Timed::remark);
    List<Double> sizes = layout.shown().stream().map(layout::x).distinct().toList();
    toGenome =
        figure.x().equals("genes")
            && sizes.size() >= SIZES_TO_EXTRAPOLATE
            && sizes.stream().allMatch(size -> size < GENOME);
  }

  static List<Block> charts(Figure figure, List<Timed> cells) {
    Scaling scaling = new Scaling(figure, cells);
    return Groups.menu(
        "Data",
        scaling.layout.panels().entrySet(),
        Map.Entry::getKey,
        panel -> scaling.chart(panel.getKey(), panel.getValue()));
  }

  /** Returns the table of exponents, if any line has enough sizes for one. */
  static List<Block> tables(Figure figure, List<Timed> cells) {
    Scaling scaling = new Scaling(figure, cells);
    List<List<Cell>> rows = new ArrayList<>();
    scaling
        .layout
        .panels()
        .forEach(
            (panel, own) ->
                scaling
                    .layout
                    .series(own)
                    .forEach(
                        (name, line) ->
                            scaling.row(Cell.of(name, panel), line).ifPresent(rows::add)));
    return rows.isEmpty() ? List.of() : List.of(scaling.table(rows));
  }

  private List<Block> chart(String name, List<Timed> cells) {
    List<Panel> panels =
        COSTS.stream().map(cost -> panel(cells, cost)).filter(p -> !p.series().isEmpty()).toList();
    if (panels.isEmpty()) {
      return List.of();
    }
    String title = layout.title("Time and memory") + (name.isEmpty() ? "" : ": " + name);
    boolean dashed = toGenome || cells.stream().anyMatch(Timed::extrapolated);
    String caption =
        "Median time of one call with its 95% interval, and a bound on the heap that is live"
            + " during the call."
            + (dashed ? " Hollow markers on dashed lines are extrapolations." : "");
    return List.of(new Chart(figure.id(), title, caption, panels));
  }

  private Panel panel(List<Timed> cells, Cost cost) {
    List<Timed> known = known(cells, cost);
    Panel measured = layout.draw("", known, Axis.log(cost.name, cost.unit), cost.value);
    Map<String, List<Timed>> lines = layout.series(known);
    List<Series> series = new ArrayList<>();
    for (Series each : measured.series()) {
      List<Timed> line = lines.getOrDefault(each.name(), List.of());
      boolean scaledUp = cost.equals(TIME) && line.stream().anyMatch(Timed::extrapolated);
      series.add(scaledUp ? new Series(each.name(), Mark.EXTRAPOLATION, each.points()) : each);
      if (toGenome) {
        fit(line, cost)
            .filter(PowerLaw::grows)
            .ifPresent(law -> series.add(onward(each.name(), law)));
      }
    }
    return new Panel("", measured.x(), measured.y(), series);
  }

  private static Series onward(String name, PowerLaw law) {
    double from = law.largest().x();
    List<Dot> ends =
        List.of(Dot.at(from, law.at(from).value()), Dot.at(GENOME, law.at(GENOME).value()));
    return new Series(name, Mark.EXTRAPOLATION, ends);
  }

  private Optional<PowerLaw> fit(List<Timed> line, Cost cost) {
    return layout.hasLines()
        ? PowerLaw.fit(layout.dots(known(line, cost), cost.value))
        : Optional.empty();
  }

  private static List<Timed> known(List<Timed> cells, Cost cost) {
    return cells.stream().filter(timed -> cost.value.apply(timed).value() > 0).toList();
  }

  private DataTable table(List<List<Cell>> rows) {
    List<Column> columns =
        new ArrayList<>(
            List.of(
                Column.text(layout.shown().get(0).experiment().kernel() ? "Variant" : "Method"),
                Column.number("Fitted over")));
    for (Cost cost : COSTS) {
      columns.add(Column.number(cost.name + ", exponent"));
      if (toGenome) {
        columns.add(Column.number("Extrapolated to " + Unit.count(GENOME) + " genes"));
      }
    }
    String caption =
        "Slopes on log axes over at most the "
            + PowerLaw.MOST_SIZES
            + " largest sizes, with 95% intervals."
            + (toGenome
                ? " Extrapolations are not measurements: they assume that the slope holds."
                : "");
    return new DataTable("Growth with " + layout.axisName(), caption, columns, rows);
  }

  private Optional<List<Cell>> row(Cell name, List<Timed> line) {
    return fit(line, TIME)
        .map(
            time -> {
              String sizes =
                  Unit.NONE.format(time.smallest().x())
                      + " to "
                      + Unit.NONE.format(time.largest().x());
              List<Cell> row = new ArrayList<>(List.of(name, Cell.of(sizes)));
              for (Cost cost : COSTS) {
                Optional<PowerLaw> law = fit(line, cost);
                row.add(law.map(Scaling::exponent).orElse(Cell.of("-")));
                if (toGenome) {
                  row.add(
                      law.filter(PowerLaw::grows)
                          .map(each -> estimate(each, cost.unit))
                          .orElse(Cell.of("-")));
                }
              }
              return row;
            });
  }

  private static Cell exponent(PowerLaw law) {
    Interval exponent = law.exponent();
    return Cell.of(Unit.fixed(exponent.value(), 2), "±" + Unit.fixed(exponent.halfWidth(), 2));
  }

  private static Cell estimate(PowerLaw law, Unit unit) {
    Interval at = law.at(GENOME);
    String range = "(" + unit.format(at.low()) + " to " + unit.format(at.high()) + ")";
    return Cell.of(unit.format(at.value()), range).in(Tone.MUTED);
  }
}
