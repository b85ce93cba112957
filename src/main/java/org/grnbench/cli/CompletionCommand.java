package org.grnbench.cli;

import picocli.AutoComplete;
import picocli.CommandLine.Command;

@Command(
    name = "completion",
    description = "Print a script that completes commands and options in bash or zsh.",
    footer = "  source <(grnbench completion)")
final class CompletionCommand extends Subcommand {
  @Override
  int run() {
    out().print(AutoComplete.bash("grnbench", Main.parser("")));
    return ExitStatus.DONE;
  }
}
