package org.grnbench.report;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.grnbench.model.Table;

/**
 * A table ready to be read: on a page, in a terminal, in Markdown or in LaTeX.
 *
 * @param caption shown under the table; may be empty
 */
public record DataTable(String title, String caption, List<Column> columns, List<List<Cell>> rows)
    implements Block {

  /** A column. Numbers are set flush right. */
  public record Column(String name, boolean numeric) {
    public static Column text(String name) {
      return new Column(name, false);
    }

    public static Column number(String name) {
      return new Column(name, true);
    }
  }

  /** The emphasis of a cell. It only repeats what the text says. */
  public enum Tone {
    PLAIN,
    BEST,
    MUTED,
    WARNING
  }

  /**
   * A cell.
   *
   * @param detail follows the text in smaller type, as an error follows its value
   */
  public record Cell(String text, String detail, Tone tone) {
    public static Cell of(String text) {
      return of(text, "");
    }

    public static Cell of(String text, String detail) {
      return new Cell(text, detail, Tone.PLAIN);
    }

    public Cell in(Tone other) {
      return new Cell(text, detail, other);
    }

    String whole() {
      return detail.isEmpty() ? text : text + " " + detail;
    }
  }

  /** Returns the cells as text for a terminal, with this package's own signs spelled in ASCII. */
  public Table plain() {
    List<List<String>> lines = lines(Escape::terminal);
    return new Table(lines.get(0), lines.stream().skip(1).map(List::<Object>copyOf).toList());
  }

  /** Returns the title, table and caption in GitHub's Markdown. */
  public String markdown() {
    List<String> lines = new ArrayList<>();
    lines(Escape::markdown).forEach(line -> lines.add("| " + String.join(" | ", line) + " |"));
    lines.add(1, "|" + perColumn(" ---: |", " --- |"));
    String heading = title.isEmpty() ? "" : "**" + Escape.markdown(title) + "**\n\n";
    String foot = caption.isEmpty() ? "" : "\n" + Escape.markdown(caption) + "\n";
    return heading + String.join("\n", lines) + "\n" + foot;
  }

  /** Returns a {@code table} environment that needs no package. A wide one uses both margins. */
  public String latex() {
    List<String> lines = new ArrayList<>();
    lines(Escape::latex).forEach(line -> lines.add(String.join(" & ", line) + " \\\\"));
    lines.add(1, "\\hline");
    return """
        \\begin{table}
        \\centering\\scriptsize\\setlength{\\tabcolsep}{3pt}
        \\caption{%s}
        \\makebox[\\linewidth]{\\begin{tabular}{%s}
        \\hline
        %s
        \\hline
        \\end{tabular}}
        \\end{table}
        """
        .formatted(
            Escape.latex((title + ". " + caption).strip()),
            perColumn("r", "l"),
            String.join("\n", lines));
  }

  private String perColumn(String number, String text) {
    return columns.stream().map(c -> c.numeric ? number : text).collect(Collectors.joining());
  }

  /** Returns the header and then the rows, escaped. */
  private List<List<String>> lines(UnaryOperator<String> escape) {
    List<List<String>> lines = new ArrayList<>();
    lines.add(columns.stream().map(Column::name).map(escape).toList());
    rows.forEach(row -> lines.add(row.stream().map(Cell::whole).map(escape).toList()));
    return lines;
  }
}
