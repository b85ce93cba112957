package org.grnbench.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import org.grnbench.report.DataTable;
import org.grnbench.report.Report;
import org.grnbench.study.result.Results;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
    name = "report",
    description = "Make the report of a result folder, finished or not.",
    footer = "  grnbench report runs/quick")
final class ReportCommand extends Subcommand {
  @Parameters(paramLabel = "DIR", description = "A folder written by 'grnbench run'.")
  private Path folder;

  @Override
  int run() {
    Report report = new Report(Results.read(folder));
    report.warnings().forEach(this::warn);
    publish(report, folder, out());
    return ExitStatus.DONE;
  }

  /** Writes the report into the folder, then prints its summary and its path. */
  static void publish(Report report, Path folder, PrintWriter out) {
    Path page = report.write(folder);
    for (DataTable table : report.summary()) {
      TextTable.print(table.plain(), out);
      out.println();
    }
    out.println("Report: " + page);
  }
}
