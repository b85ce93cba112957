package org.grnbench.study.result;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A figure that a suite asks for: means over replicates along one axis, a line for each method.
 *
 * @param id its number in the paper, such as "S9", or empty
 * @param x an axis, as {@link Point#value} takes it
 * @param metrics a chart for each; empty in a timing experiment
 * @param where values that a point must have, on those of these axes that it has
 * @param panels the axes of the data whose values each get charts of their own
 */
public record Figure(
    String id,
    String title,
    String x,
    List<Metric> metrics,
    Bars bars,
    Map<String, String> where,
    List<String> panels) {

  /** What the error bars show: nothing, the standard deviation or the standard error. */
  public enum Bars {
    NONE,
    SD,
    SE
  }

  /** Says whether a point belongs here. One with no value on {@code x} is a level line. */
  public boolean shows(Point point) {
    return where.entrySet().stream()
        .allMatch(
            wanted -> {
              String value = point.value(wanted.getKey());
              return value == null || value.equals(wanted.getValue());
            });
  }

  /** Returns the name of a point's line, such as "caspian pf=0.01". */
  public String line(Point point) {
    Choice method = point.method();
    return method.describeWithout(
        method.axes().stream().filter(axis -> axis.equals(x) || where.containsKey(axis)).toList());
  }

  /** Returns the name of a point's panel, such as "noise=0.1", or "" if there is only one. */
  public String panel(Point point) {
    StringJoiner text = new StringJoiner(" ");
    for (String axis : panels) {
      String value = point.value(axis);
      if (value != null) {
        text.add(axis.equals("data") ? value : axis + "=" + value);
      }
    }
    return text.toString();
  }
}
