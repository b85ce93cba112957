package org.grnbench.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import org.grnbench.bench.Profiler;
import org.grnbench.model.BadInputException;
import org.grnbench.param.Names;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --profile} option. */
final class ProfileOption {
  @Option(
      names = "--profile",
      arity = "0..1",
      fallbackValue = "gc,stack,jfr",
      paramLabel = "LIST",
      description = "Show where time and allocation go, by any of gc,stack,jfr (default: all).")
  private @Nullable String names;

  Set<Profiler> profilers() {
    if (names == null) {
      return Set.of();
    }
    Set<Profiler> chosen =
        Arrays.stream(names.split(",", -1))
            .map(
                name -> Names.find("profiler", name.strip(), List.of(Profiler.values()), Names::of))
            .collect(Collectors.toSet());
    Path jcmd = Path.of(System.getProperty("java.home"), "bin", "jcmd");
    if (chosen.contains(Profiler.JFR) && !Files.exists(jcmd)) {
      throw new BadInputException(
          "the jfr profiler needs a JDK's jcmd, and there is no "
              + jcmd
              + "; try --profile gc,stack");
    }
    return chosen;
  }
}
