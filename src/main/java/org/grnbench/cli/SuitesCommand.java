package org.grnbench.cli;

import java.util.List;
import org.grnbench.model.Table;
import org.grnbench.study.suite.BuiltInSuites;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

/** {@code grnbench suites}. */
@Command(
    name = "suites",
    description = "List the built-in suites, or print one as YAML.",
    footer = {"  grnbench suites", "  grnbench suites caspian > mine.yaml"})
final class SuitesCommand extends Subcommand {
  @Parameters(arity = "0..1", paramLabel = "NAME", description = "The suite to print.")
  private @Nullable String name;

  @Override
  int run() {
    if (name != null) {
      out().print(BuiltInSuites.text(name));
    } else {
      List<List<Object>> rows =
          BuiltInSuites.NAMES.stream()
              .map(each -> List.<Object>of(each, BuiltInSuites.title(each)))
              .toList();
      TextTable.print(new Table(List.of("suite", "what it runs"), rows), out());
    }
    return ExitStatus.DONE;
  }
}
