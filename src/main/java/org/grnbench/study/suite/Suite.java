package org.grnbench.study.suite;

import java.nio.file.Path;
import java.util.List;
import org.grnbench.study.result.Outline;

/**
 * A checked suite with all its cells.
 *
 * @param warnings what was left out or replaced, which the outline's notes also say
 */
public record Suite(Outline outline, List<Batch> batches, List<String> warnings) {
  /** Returns where its results go unless the user names a folder. */
  public Path defaultFolder() {
    String plain = outline.name().replaceAll("[^A-Za-z0-9_]+", "-");
    return Path.of(
        "runs",
        plain.substring(0, Math.min(40, plain.length()))
            + "-"
            + outline.fingerprint().substring(0, 8));
  }
}
