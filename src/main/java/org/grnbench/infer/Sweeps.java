package org.grnbench.infer;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.grnbench.param.Settings;

/** Finds the settings of a {@link Method#sweep} that can share work. */
public final class Sweeps {
  private Sweeps() {}

  /** Returns the indices of the settings that have each key, in order of first appearance. */
  public static <K> Map<K, List<Integer>> group(List<Settings> sweep, Function<Settings, K> key) {
    Map<K, List<Integer>> groups = new LinkedHashMap<>();
    for (int index = 0; index < sweep.size(); index++) {
      groups.computeIfAbsent(key.apply(sweep.get(index)), unused -> new ArrayList<>()).add(index);
    }
    return groups;
  }
}
