package org.grnbench.study.outside;

import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.grnbench.model.BadInputException;
import org.grnbench.param.Names;

/**
 * The words of a command, with placeholders such as {@code {input}}. Filling one in never splits a
 * word, and {@code {{name}}} stands for a plain {@code {name}}.
 */
record CommandTemplate(List<String> words) {
  static final String INPUT = "input";
  static final String OUTPUT = "output";
  static final String SEED = "seed";
  static final String SERIES = "series";
  private static final List<String> BUILT_IN = List.of(INPUT, OUTPUT, SEED, SERIES);

  private static final String NAME = "[A-Za-z][\\w.-]*";
  private static final Pattern PLACEHOLDER =
      Pattern.compile("\\{(" + NAME + ")}|\\{(\\{" + NAME + "})}");
  private static final Pattern SHELL_OPERATOR = Pattern.compile("\\|\\|?|&&|<|[12]?>>?");

  /** Refuses a command that does not use exactly these parameters, an input and an output. */
  void check(Collection<String> parameters) {
    Set<String> used = new LinkedHashSet<>();
    for (String word : words) {
      if (SHELL_OPERATOR.matcher(word).matches()) {
        throw new BadInputException(
            "a command runs without a shell, so '" + word + "' cannot work; put it in a script");
      }
      PLACEHOLDER.matcher(word).results().forEach(match -> used.add(match.group(1)));
    }
    List<String> known = Stream.concat(BUILT_IN.stream(), parameters.stream()).toList();
    for (String name : used) {
      if (name != null && !known.contains(name)) {
        throw Names.unknown("placeholder", name, known);
      }
    }
    for (String name : parameters) {
      if (BUILT_IN.contains(name)) {
        throw new BadInputException("{" + name + "} is built in, so it cannot be a parameter");
      }
    }
    for (String name : known) {
      if (!used.contains(name) && !name.equals(SEED) && !name.equals(SERIES)) {
        throw new BadInputException("the command never uses {" + name + "}");
      }
    }
  }

  List<String> fill(Map<String, String> values) {
    return words.stream()
        .map(
            word ->
                PLACEHOLDER
                    .matcher(word)
                    .replaceAll(
                        match ->
                            Matcher.quoteReplacement(
                                match.group(1) == null
                                    ? match.group(2)
                                    : values.get(match.group(1)))))
        .toList();
  }
}
