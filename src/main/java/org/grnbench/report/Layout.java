package org.grnbench.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;
import org.apache.commons.lang3.math.NumberUtils;
import org.grnbench.report.Chart.Axis;
import org.grnbench.report.Chart.Dot;
import org.grnbench.report.Chart.Mark;
import org.grnbench.report.Chart.Panel;
import org.grnbench.report.Chart.Series;
import org.grnbench.study.result.Figure;
import org.grnbench.study.result.Point;

/**
 * Places results in the panels and lines of a suite's figure. Where its axis has several numbers,
 * each method is a line along it; otherwise each method is a row, and other data get other panels.
 *
 * @param <T> a result at one point
 */
final class Layout<T> {
  private final Figure figure;
  private final Function<T, Point> pointOf;
  private final Function<T, String> remark;
  private final List<T> shown;
  private final DoubleSummaryStatistics range;
  private final boolean lines;
  private final boolean namesData;

  /** Lays out the results that the figure shows. A remark follows the name of a result's line. */
  Layout(Figure figure, List<T> all, Function<T, Point> pointOf, Function<T, String> remark) {
    this.figure = figure;
    this.pointOf = pointOf;
    this.remark = remark;
    shown = all.stream().filter(item -> figure.shows(pointOf.apply(item))).toList();
    List<Point> points = shown.stream().map(pointOf).toList();
    List<String> values =
        points.stream().map(p -> p.value(figure.x())).filter(Objects::nonNull).distinct().toList();
    range = values.stream().mapToDouble(Layout::number).summaryStatistics();
    lines = range.getMax() > range.getMin();
    namesData = overlap(figure, points);
  }

  /** Says whether the methods are lines along a numeric axis. */
  boolean hasLines() {
    return lines;
  }

  /** Returns the figure's title, or else makes one from what it shows. */
  String title(String what) {
    if (!figure.title().isEmpty()) {
      return figure.title();
    }
    StringBuilder title = new StringBuilder(what);
    title.append(lines ? " against " + axisName() : " of each method");
    figure.where().forEach((axis, value) -> title.append(", " + axis + "=" + value));
    return title.toString();
  }

  String axisName() {
    return figure.x().equals("points") ? "time points" : figure.x();
  }

  List<T> shown() {
    return shown;
  }

  /** Returns the results of each panel, by its name. */
  Map<String, List<T>> panels() {
    return Groups.by(shown, item -> panelName(pointOf.apply(item)));
  }

  /** Returns the results of each line or row of a panel, by its name. */
  Map<String, List<T>> series(List<T> panel) {
    return Groups.by(panel, item -> seriesName(pointOf.apply(item)) + remark.apply(item));
  }

  /** Returns a result's place on the axis, or NaN if it has none. */
  double x(T item) {
    String value = pointOf.apply(item).value(figure.x());
    return value == null ? Double.NaN : number(value);
  }

  /** Draws one quantity of a panel's results, leaving out those for which it is NaN. */
  Panel draw(String title, List<T> items, Axis quantity, Function<T, Interval> value) {
    List<T> known =
        items.stream().filter(item -> !Double.isNaN(value.apply(item).value())).toList();
    List<Series> series = new ArrayList<>();
    series(known)
        .forEach(
            (name, own) ->
                series.add(
                    lines
                        ? new Series(name, Mark.LINE, dots(own, value))
                        : Series.row(name, series.size(), value.apply(own.get(0)))));
    return lines
        ? new Panel(title, xAxis(), quantity, series)
        : Panel.ofRows(title, quantity, series);
  }

  /** Returns a line's points from left to right. A result with no place on the axis is level. */
  List<Dot> dots(List<T> line, Function<T, Interval> value) {
    List<Dot> dots = new ArrayList<>();
    for (T item : line) {
      double x = x(item);
      for (double at : Double.isNaN(x) ? List.of(range.getMin(), range.getMax()) : List.of(x)) {
        dots.add(Dot.at(at, value.apply(item)));
      }
    }
    dots.sort(Comparator.comparingDouble(Dot::x));
    return dots;
  }

  private Axis xAxis() {
    String name = axisName();
    String title = name.length() > 2 ? StringUtils.capitalize(name) : name; // k stays a symbol
    boolean timing = figure.metrics().isEmpty();
    boolean log = range.getMin() > 0 && (timing || evenerOnLogs());
    return log ? Axis.log(title, Unit.NONE) : Axis.linear(title);
  }

  /** Says whether the values span a wide range and crowd its low end, as 50, 100, 200, 500 do. */
  private boolean evenerOnLogs() {
    double span = range.getMax() - range.getMin();
    return range.getMax() >= 8 * range.getMin()
        && range.getAverage() <= range.getMin() + 0.45 * span;
  }

  private String panelName(Point point) {
    return lines ? figure.panel(point) : point.data().describeWithout(figure.where().keySet());
  }

  private String seriesName(Point point) {
    if (!lines) {
      return point.method().describeWithout(figure.where().keySet());
    }
    List<String> told = new ArrayList<>(figure.panels());
    told.addAll(figure.where().keySet());
    told.add(figure.x());
    return figure.line(point) + (namesData ? ", " + point.data().describeWithout(told) : "");
  }

  /** Says whether different data would fall on one spot unless the lines name their data. */
  private static boolean overlap(Figure figure, List<Point> points) {
    Set<List<String>> spots = new HashSet<>();
    return !points.stream()
        .allMatch(
            p -> spots.add(List.of(figure.panel(p), figure.line(p), "" + p.value(figure.x()))));
  }

  private static double number(String text) {
    return NumberUtils.toDouble(text, Double.NaN);
  }
}
