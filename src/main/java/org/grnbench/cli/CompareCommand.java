package org.grnbench.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.grnbench.io.OutputFile;
import org.grnbench.model.BadInputException;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.report.compare.Comparison;
import org.grnbench.report.compare.Thresholds;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "compare",
    description = {
      "Say what changed between two result folders.",
      "Prints Markdown, writes a page, and exits with 1 if something got slower, worse or broke."
    },
    footer = {
      "  grnbench compare runs/before runs/after",
      "  grnbench compare runs/before runs/after --threshold 5 > comment.md"
    })
final class CompareCommand extends Subcommand {
  @Parameters(index = "0", paramLabel = "OLD", description = "The results to compare against.")
  private Path old;

  @Parameters(index = "1", paramLabel = "NEW", description = "The results to judge.")
  private Path now;

  @Option(
      names = "--threshold",
      paramLabel = "PERCENT",
      description = "The smallest change in time that counts (default: ${DEFAULT-VALUE}).")
  private String threshold = "10";

  @Option(
      names = "--accuracy-threshold",
      paramLabel = "X",
      description = "The smallest change in a metric that counts (default: ${DEFAULT-VALUE}).")
  private String accuracyThreshold = "0.01";

  @Option(
      names = "--out",
      paramLabel = "FILE.html",
      description = "The page (default: compare.html in NEW, if that can be written).")
  private @Nullable Path page;

  @Override
  int run() {
    Thresholds thresholds =
        new Thresholds(
            size("--threshold", threshold.replaceFirst("%$", "")) / 100,
            size("--accuracy-threshold", accuracyThreshold));
    if (page != null) {
      // The name also keeps the page from replacing one of the folders' records.
      if (!page.toString().matches("(?is).*\\.html?")) {
        throw new BadInputException("--out names a page, so it must end in .html, unlike " + page);
      }
      OutputFile.check(page, List.of());
    }
    Comparison comparison = Comparison.of(old, now, thresholds);
    comparison.warnings().forEach(this::warn);
    out().print(comparison.markdown());
    out().flush();
    if (page != null || Files.isWritable(now)) {
      Path file = page != null ? page : now.resolve("compare.html");
      comparison.writePage(file);
      note("Page: " + file);
    }
    return comparison.regressed() ? ExitStatus.FAILED : ExitStatus.DONE;
  }

  private static double size(String option, String text) {
    return Parameter.number(option, "", Range.atLeast(0), "").parse(text);
  }
}
