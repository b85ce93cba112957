package org.grnbench.report;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;
import org.grnbench.report.DataTable.Cell;

/** What a report shows, with every entry of its menus laid open. */
record Shown(List<Block> blocks) {
  static Shown in(Report report) {
    return new Shown(report.page().sections().stream().flatMap(s -> open(s.blocks())).toList());
  }

  List<Chart> charts() {
    return blocks.stream().filter(Chart.class::isInstance).map(Chart.class::cast).toList();
  }

  Chart chart(String titleStart) {
    return charts().stream()
        .filter(c -> c.title().startsWith(titleStart))
        .findFirst()
        .orElseThrow();
  }

  DataTable table(String titleStart) {
    return blocks.stream()
        .filter(block -> block instanceof DataTable table && table.title().startsWith(titleStart))
        .map(DataTable.class::cast)
        .findFirst()
        .orElseThrow();
  }

  /** Returns the rows of a table, their cells joined by bars. */
  List<String> rows(String titleStart) {
    return rowsOf(table(titleStart));
  }

  static List<String> rowsOf(DataTable table) {
    return table.rows().stream()
        .map(row -> row.stream().map(Cell::whole).collect(joining(" | ")))
        .toList();
  }

  private static Stream<Block> open(List<Block> blocks) {
    return blocks.stream()
        .flatMap(
            block ->
                block instanceof Block.Menu menu
                    ? menu.options().stream().flatMap(option -> open(option.blocks()))
                    : Stream.of(block));
  }
}
