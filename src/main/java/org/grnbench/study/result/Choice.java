package org.grnbench.study.result;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/**
 * A source of data, a method or a kernel's variant, with the settings that a suite gave it.
 *
 * @param name the generator, data set, kernel, method or variant
 * @param label what tables call it; entries of one experiment have different labels
 * @param settings the values given, as typed
 * @param axes the settings for which the suite listed several values
 */
public record Choice(String name, String label, Map<String, String> settings, List<String> axes) {
  /** Returns this choice with a value for each axis. */
  public Choice at(List<String> values) {
    Map<String, String> all = new LinkedHashMap<>(settings);
    for (int i = 0; i < values.size(); i++) {
      all.put(axes.get(i), values.get(i));
    }
    return new Choice(name, label, all, axes);
  }

  /** Returns the label and the values of the axes, such as "caspian k=5 pf=0.01". */
  public String describe() {
    return describeWithout(List.of());
  }

  /** Returns the label and the values of all axes but some. */
  public String describeWithout(Collection<String> omitted) {
    StringJoiner text = new StringJoiner(" ").add(label);
    for (String axis : axes) {
      if (settings.containsKey(axis) && !omitted.contains(axis)) {
        text.add(axis + "=" + settings.get(axis));
      }
    }
    return text.toString();
  }
}
