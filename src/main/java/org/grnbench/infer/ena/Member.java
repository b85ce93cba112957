package org.grnbench.infer.ena;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.grnbench.infer.CoexpressionMethod;
import org.grnbench.infer.Method;
import org.grnbench.infer.Methods;
import org.grnbench.model.BadInputException;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;

/** One method of an ensemble, with its settings. */
record Member(Method method, Settings settings) {
  private static final Pattern MEMBER =
      Pattern.compile("([^\\s,()=]+)\\s*(?:\\(([^()]*)\\))?[\\s,]*");
  private static final Pattern SETTING = Pattern.compile("([^\\s,=]+)\\s*=\\s*([^\\s,=]+)[\\s,]*");

  /**
   * Reads a list such as {@code genenet, ns(t=0.3 rule=or)}, in which commas and spaces both
   * separate. Returns nothing if it is not of that form, and refuses unknown names and bad values.
   */
  static Optional<List<Member>> parse(String text) {
    Optional<List<String[]>> calls = groups(MEMBER, text).filter(found -> !found.isEmpty());
    return calls.map(found -> found.stream().map(call -> of(call[0], call[1])).toList());
  }

  private static Member of(String name, String settings) {
    Method method = Methods.named(name);
    Map<String, String> given = new LinkedHashMap<>();
    try {
      for (String[] setting :
          groups(SETTING, settings)
              .orElseThrow(
                  () ->
                      new BadInputException("write each setting as name=value, not " + settings))) {
        if (given.put(setting[0], setting[1]) != null) {
          throw new BadInputException(setting[0] + " is set twice");
        }
      }
      return new Member(method, method.settings(given));
    } catch (BadInputException e) {
      throw new BadInputException("in the member " + name + ", " + e.getMessage(), e);
    }
  }

  /** Returns the two groups of each match, if the text consists of nothing but matches. */
  private static Optional<List<String[]>> groups(Pattern pattern, String text) {
    String whole = text.strip();
    Matcher matcher = pattern.matcher(whole);
    List<String[]> found = new ArrayList<>();
    for (int at = 0; at < whole.length(); at = matcher.end()) {
      if (!matcher.region(at, whole.length()).lookingAt()) {
        return Optional.empty();
      }
      found.add(new String[] {matcher.group(1), matcher.group(2) == null ? "" : matcher.group(2)});
    }
    return Optional.of(found);
  }

  /** Returns this member with the ensemble's {@code standardize}, unless it states its own. */
  Member inheriting(boolean standardize) {
    Parameter<Boolean> flag = CoexpressionMethod.STANDARDIZE;
    return method.parameters().contains(flag) && !settings.isSet(flag)
        ? new Member(method, settings.with(flag, standardize))
        : this;
  }
}
