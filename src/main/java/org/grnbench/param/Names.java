package org.grnbench.param;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import org.apache.commons.text.similarity.LevenshteinDistance;
import org.grnbench.model.BadInputException;

/** Looks things up by the names that users type. */
public final class Names {
  private Names() {}

  /** Returns the item of that name, or refuses as {@link #unknown} does. */
  public static <T> T find(String kind, String name, List<T> items, Function<T, String> nameOf) {
    for (T item : items) {
      if (nameOf.apply(item).equals(name)) {
        return item;
      }
    }
    throw unknown(kind, name, items.stream().map(nameOf).toList());
  }

  /** Returns the refusal of an unknown name, which gives the nearest valid one and all the rest. */
  public static BadInputException unknown(String kind, String name, Collection<String> valid) {
    String typed = name.toLowerCase(Locale.ROOT);
    LevenshteinDistance edits = LevenshteinDistance.getDefaultInstance();
    String advice =
        valid.stream()
            .min(Comparator.comparing(each -> edits.apply(typed, each.toLowerCase(Locale.ROOT))))
            .map(
                nearest ->
                    "; the nearest is '" + nearest + "' (valid: " + String.join(", ", valid) + ")")
            .orElse("; there are none to choose from");
    return new BadInputException("unknown " + kind + " '" + name + "'" + advice);
  }

  /**
   * Returns the name that users type for a constant: {@code PROXIMAL_NEWTON} is {@code
   * proximal-newton}.
   */
  public static String of(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
