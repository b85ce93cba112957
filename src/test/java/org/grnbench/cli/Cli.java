package org.grnbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.StringWriter;
import java.util.Arrays;

/** The outcome of a command line that was run in this process. */
public record Cli(int status, String out, String err) {
  /** Runs the command; each argument, such as a path, is passed as its text. */
  public static Cli run(Object... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    int status =
        Main.run(out, err, Arrays.stream(args).map(String::valueOf).toArray(String[]::new));
    return new Cli(status, out.toString(), err.toString());
  }

  public Cli succeeded() {
    assertThat(status).as(err).isZero();
    return this;
  }

  /** Checks for status 2, no results, and a last and only error line that holds these words. */
  public void refused(String... words) {
    assertThat(status).as(err).isEqualTo(2);
    assertThat(out).isEmpty();
    assertThat(err).containsOnlyOnce("error: ");
    assertThat(err.substring(err.indexOf("error: "))).hasLineCount(1).contains(words);
  }
}
