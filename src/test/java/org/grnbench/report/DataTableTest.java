package org.grnbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.grnbench.report.DataTable.Cell;
import org.grnbench.report.DataTable.Column;
import org.junit.jupiter.api.Test;

class DataTableTest {
  private static final DataTable TABLE =
      new DataTable(
          "Times",
          "95% intervals.",
          List.of(Column.text("Method"), Column.number("Time")),
          List.of(
              List.of(Cell.of("<script>|*a*"), Cell.of(Unit.SECONDS.format(12.34e-6), "± 2%")),
              List.of(Cell.of("[x]_\\input{y}&#$\n~"), Cell.of("1 s", "2×"))));

  @Test
  void markdownKeepsTextAsText() {
    assertThat(TABLE.markdown())
        .isEqualTo(
            """
            **Times**

            | Method | Time |
            | --- | ---: |
            | \\<script\\>\\|\\*a\\* | 12.3 µs ± 2% |
            | \\[x\\]\\_\\\\input{y}\\&#\\$ \\~ | 1 s 2× |

            95% intervals.
            """);
  }

  @Test
  void latexKeepsTextAsText() {
    assertThat(TABLE.latex())
        .contains(
            "\\caption{Times. 95\\% intervals.}\n\\makebox[\\linewidth]{\\begin{tabular}{lr}\n",
            "\n$<$script$>$$|${*}a{*} & 12.3 $\\mu$s $\\pm$ 2\\% \\\\\n",
            "\n{[}x{]}\\_\\textbackslash{}input\\{y\\}\\&\\#\\$ \\textasciitilde{} & 1 s 2$\\times$");
  }

  @Test
  void latexSpellsOutWhatPdfLatexCannotRead() {
    assertThat(Escape.latex("αλσω≤é")).isEqualTo("$\\alpha$$\\lambda$$\\sigma$$\\omega$$\\le$é");
  }

  @Test
  void theTerminalGetsAsciiSigns() {
    assertThat(TABLE.plain().rows())
        .extracting(row -> row.get(1))
        .containsExactly("12.3 us +/- 2%", "1 s 2x");
  }
}
