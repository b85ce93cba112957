package org.grnbench.cli;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.grnbench.model.BadInputException;
import org.grnbench.param.Configurable;
import org.grnbench.param.Settings;
import picocli.CommandLine.Option;

/** The {@code --set} option. */
final class SetOption {
  @Option(names = "--set", paramLabel = "NAME=VALUE", description = "Set a parameter. Repeatable.")
  private List<String> assignments = new ArrayList<>();

  /** Returns the values as typed, in order. */
  Map<String, String> given() {
    Map<String, String> given = new LinkedHashMap<>();
    for (String assignment : assignments) {
      String[] parts = assignment.split("=", 2);
      if (parts.length < 2) {
        throw new BadInputException("--set takes NAME=VALUE, not '" + assignment + "'");
      }
      if (given.put(parts[0].strip(), parts[1].strip()) != null) {
        throw new BadInputException("--set gives '" + parts[0].strip() + "' twice");
      }
    }
    return given;
  }

  Settings settings(Configurable subject) {
    return subject.settings(given());
  }
}
