package org.grnbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.grnbench.cli.Cli;
import org.grnbench.report.Chart.Dot;
import org.grnbench.report.Chart.Panel;
import org.grnbench.report.Chart.Series;
import org.grnbench.study.result.Results;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The report of a suite that is really run. */
class RealRunTest {
  @TempDir static Path folder;
  private static Path results;
  private static Shown shown;

  @BeforeAll
  static void run() throws Exception {
    Path suite = Path.of(RealRunTest.class.getResource("shapes.yaml").toURI());
    results = folder.resolve("whole");
    Cli.run("run", suite, "--out", results).succeeded();
    shown = Shown.in(new Report(Results.read(results)));
  }

  @Test
  void aMethodWithoutTheSettingIsALevelLine() {
    List<Series> lines = numbered("S1").panels().get(0).series();

    assertThat(lines)
        .extracting(Series::name)
        .containsExactly("=1+1 pf=1e-2", "=1+1 pf=1e-9", "</script>");
    assertThat(lines.get(0).points()).extracting(Dot::x).containsExactly(2.0, 3.0, 4.0);
    assertThat(lines.get(2).points()).extracting(Dot::x).containsExactly(2.0, 4.0);
    assertThat(numbered("S2").title()).isEqualTo("F-measure against pf, k=3");
  }

  @Test
  void differentDataGetPanelsOrElseLinesOfTheirOwn() {
    assertThat(numbered("S3").panels())
        .extracting(Panel::title)
        .containsExactly("noise=0", "noise=0.1", "noise=0.5");
    assertThat(numbered("S4").panels().get(0).series())
        .hasSize(6)
        .allMatch(line -> line.points().size() == 2);
  }

  @Test
  void anAxisOfNamesGivesEachMethodARow() {
    assertThat(numbered("S5").panels())
        .hasSize(2)
        .extracting(panel -> panel.y().names())
        .containsOnly(List.of("correlation", "a\"b,c rule=and", "a\"b,c rule=or"));
  }

  @Test
  void theCommandMakesThePageAgainFromTheFolderAlone() throws Exception {
    Path page = results.resolve("report.html");
    String first = Files.readString(page);
    Files.delete(page);

    Cli again = Cli.run("report", results).succeeded();
    assertThat(again.out()).contains("along-a-setting", "Report: " + page);
    assertThat(again.err()).isEmpty();
    assertThat(Files.readString(page)).isEqualTo(first);
  }

  @Test
  void everyShareOfALogGivesAReportThatSaysItIsPartial() throws Exception {
    Path part = Files.createDirectory(folder.resolve("part"));
    Files.copy(results.resolve("manifest.json"), part.resolve("manifest.json"));
    List<String> log = Files.readAllLines(results.resolve("cells.jsonl"));
    for (int kept = 0; kept < log.size(); kept += 7) {
      Files.write(part.resolve("cells.jsonl"), log.subList(log.size() - kept, log.size()));
      assertThat(Cli.run("report", part).succeeded().err()).contains("partial: " + kept + " of");
    }
  }

  @Test
  void aFolderWithoutResultsIsRefused() {
    Cli.run("report", folder).refused("not a result folder");
    assertThat(folder.resolve("report.html")).doesNotExist();
  }

  @Test
  void chromiumDrawsEveryFigureAndFitsANarrowWindow(@TempDir Path files) throws Exception {
    try (Browser browser = new Browser(files)) {
      browser.open(results.resolve("report.html"), 380);

      assertThat(browser.drawAll()).isGreaterThan(10);
      assertThat(browser.texts("figcaption b")).hasSize(5).startsWith("Figure S1 ");
      assertThat(browser.texts(".chart text")).contains("</script>").doesNotContain("NaN");
      assertThat(browser.run("document.body.scrollWidth").asInt()).isLessThanOrEqualTo(380);
      assertThat(browser.problems()).isEmpty();
    }
  }

  private static Chart numbered(String number) {
    return shown.charts().stream().filter(c -> c.number().equals(number)).findFirst().orElseThrow();
  }
}
