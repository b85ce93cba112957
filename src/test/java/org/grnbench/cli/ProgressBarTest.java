package org.grnbench.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.atomic.AtomicLong;
import org.junit.jupiter.api.Test;

class ProgressBarTest {
  /** Returns what a job shows whose steps each take so long, on a made-up clock. */
  private static String shown(boolean terminal, int steps, long millis) {
    StringWriter err = new StringWriter();
    AtomicLong clock = new AtomicLong();
    ProgressBar bar = new ProgressBar(new PrintWriter(err), terminal, clock::get);
    for (int done = 1; done <= steps; done++) {
      clock.addAndGet(millis * 1_000_000);
      bar.update("targets", done, steps);
    }
    bar.clear();
    return err.toString();
  }

  @Test
  void aShortJobShowsNothing() {
    assertThat(shown(true, 90, 10)).isEmpty();
    assertThat(shown(false, 90, 100)).isEmpty();
  }

  @Test
  void aTerminalGetsABarThatIsWipedAtTheEnd() {
    assertThat(shown(true, 8, 500))
        .contains("\rtargets [############............] 4/8, about 2 s left")
        .doesNotContain("\n")
        .endsWith(" \r");
  }

  @Test
  void aLogGetsFewPlainLines() {
    assertThat(shown(false, 40, 1000))
        .startsWith("targets: 10/40, about 30 s left")
        .doesNotContain("[");
    assertThat(shown(false, 36_000, 1000).lines()).hasSizeLessThan(50);
  }
}
