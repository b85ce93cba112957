package org.grnbench.cli;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.grnbench.io.Folders;

/** Runs the common commands on a little data, so that the launcher can archive their classes. */
public final class Rehearsal {
  private static final String SUITE =
      """
      name: rehearsal
      experiments:
        - name: series
          data: {generator: linear, genes: 40}
          methods: [sp, {method: caspian, k: [3, 5]}, stepwise]
          replicates: 2
        - name: samples
          data: {generator: ggm, genes: 40}
          methods: [correlation, genenet, glasso, ns]
          replicates: 2
      """;

  private Rehearsal() {}

  public static void main(String[] args) throws IOException {
    Path folder = Files.createTempDirectory("grnbench-rehearsal");
    try {
      commands(folder).forEach(line -> Main.run(Writer.nullWriter(), Writer.nullWriter(), line));
    } finally {
      Folders.delete(folder);
    }
  }

  static List<String[]> commands(Path folder) throws IOException {
    String suite = Files.writeString(folder.resolve("suite.yaml"), SUITE).toString();
    String data = folder.resolve("expression.csv").toString();
    String truth = folder.resolve("truth.tsv").toString();
    String edges = folder.resolve("edges.tsv").toString();
    return List.of(
        new String[] {"simulate", "linear", "--set", "genes=100", "--out", folder.toString()},
        new String[] {"infer", data, "--method", "glasso", "--out", edges, "--set", "lambda=0.2"},
        new String[] {"infer", data, "--method", "caspian", "--out", edges},
        new String[] {"score", edges, "--truth", truth, "--json"},
        new String[] {"run", suite, "--out", folder.resolve("run").toString()},
        new String[] {"methods"},
        new String[] {"--help"});
  }
}
