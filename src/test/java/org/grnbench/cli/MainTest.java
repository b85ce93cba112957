package org.grnbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import org.junit.jupiter.api.Test;

class MainTest {
  @Test
  void everyCommandHasHelpWithAnExample() {
    for (String command : Main.parser("").getSubcommands().keySet()) {
      assertThat(Cli.run(command, "--help").succeeded().out())
          .containsSubsequence("Usage: grnbench " + command, "Examples:", "grnbench " + command);
      assertThat(Cli.run("--help").succeeded().out()).contains("  " + command + " ");
    }
  }

  @Test
  void badUsageGetsOneLine() {
    Cli.run("method").refused("unknown command 'method'", "nearest is 'methods'");
    Cli.run("methods", "--hlep").refused("--hlep", "grnbench methods --help");
    Cli.run("methods", "no\nsuch").refused("unknown method");
    assertThat(Cli.run().status()).isEqualTo(2);
  }

  @Test
  void printsItsVersionAndACompletionScript() {
    assertThat(Cli.run("--version").succeeded().out()).startsWith("grnbench ");
    assertThat(Cli.run("completion").succeeded().out())
        .contains("complete -F", "methods", "caspian", "ggm", "dream4-size10");
  }

  @Test
  void runningOutOfMemorySaysHowToGiveMore() {
    StringWriter err = new StringWriter();
    assertThat(ExitStatus.report(new OutOfMemoryError(), new PrintWriter(err))).isEqualTo(1);
    assertThat(err.toString()).hasLineCount(1).contains("GRNBENCH_JAVA_OPTS=-Xmx");
  }
}
