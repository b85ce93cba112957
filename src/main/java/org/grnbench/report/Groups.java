package org.grnbench.report;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.grnbench.report.Block.Menu;
import org.grnbench.report.Block.Note;
import org.grnbench.report.Block.Option;

/** Sorts results into groups in the order of the suite, and offers the groups in a menu. */
final class Groups {
  private static final int MOST_OPTIONS = 100;

  private Groups() {}

  static <K, T> Map<K, List<T>> by(Collection<T> items, Function<T, K> key) {
    return items.stream().collect(groupingBy(key, LinkedHashMap::new, toList()));
  }

  /** Returns a menu of the items' blocks, or the blocks alone if there is nothing to choose. */
  static <T> List<Block> menu(
      String label, Collection<T> items, Function<T, String> name, Function<T, List<Block>> show) {
    List<Option> options =
        items.stream()
            .limit(MOST_OPTIONS)
            .map(item -> new Option(name.apply(item), show.apply(item)))
            .toList();
    if (options.size() <= 1) {
      return options.isEmpty() ? List.of() : options.get(0).blocks();
    }
    List<Block> blocks = new ArrayList<>(List.of(new Menu(label, options)));
    if (items.size() > MOST_OPTIONS) {
      String counts = MOST_OPTIONS + " of " + Unit.count(items.size());
      blocks.add(Note.warn("The menu has the first " + counts + ". The folder's files have all."));
    }
    return blocks;
  }
}
