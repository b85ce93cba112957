package org.grnbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import org.grnbench.infer.Estimate;
import org.grnbench.model.Genes;
import org.grnbench.model.PairList;
import org.grnbench.report.Chart.Axis;
import org.grnbench.report.Chart.Dot;
import org.grnbench.report.Chart.Mark;
import org.grnbench.report.Chart.Panel;
import org.grnbench.report.Chart.Series;
import org.grnbench.report.DataTable.Cell;
import org.grnbench.report.DataTable.Column;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

/** Pages as Chromium draws them. Every test also fails on a script error or a request. */
class BrowserTest {
  private static final List<String> AWKWARD =
      List.of("<script>", "</script>", "=1+1", "a\"b,c", "<!--{a}&amp;");

  @TempDir static Path folder;
  private static Browser browser;

  @BeforeAll
  static void start() throws Exception {
    browser = new Browser(folder);
  }

  @AfterEach
  void nothingWentWrong() {
    assertThat(browser.problems()).isEmpty();
  }

  @AfterAll
  static void stop() {
    if (browser != null) {
      browser.close();
    }
  }

  @Test
  void awkwardLabelsStayTextInFiguresAndWhatIsSaved() throws Exception {
    open(List.of(figure()));
    browser.drawAll();

    assertThat(browser.texts("h1, h2")).containsOnly("</script>");
    assertThat(browser.texts("nav li")).containsExactly("</script>S1");
    assertThat(browser.texts(".chart text")).containsAll(AWKWARD).contains("2 ms");
    assertThat(tooltip("seriesIndex: 0, dataIndex: 0")).startsWith("<script>\nGenes: 10\n");
    assertThat(svgTexts(browser.save("[title$=SVG]"))).containsAll(AWKWARD);
    assertThat(Files.readAllLines(browser.save("[title$=CSV]")))
        .startsWith("panel,series,x_axis,x,y_axis,y,low,high,extrapolated")
        .contains(
            "'=1+1,<script>,Genes,10,Time (s),0.002,0.001,0.003,false",
            "'=1+1,'=1+1,Genes,100,Time (s),0.0123456789,,,false",
            "'=1+1,\"a\"\"b,c\",Genes,100,Time (s),0.0123456789,,,false");
  }

  @Test
  void panelsOfOneShareGetOneRangeThatEndsAtOne() throws Exception {
    List<Panel> panels = new ArrayList<>();
    for (double mean : new double[] {0.62, 0.97}) {
      List<Dot> dots = List.of(Dot.at(7, Interval.around(mean, 0.05)));
      List<Series> series = List.of(new Series("", Mark.LINE, dots));
      panels.add(new Panel("", Axis.linear("k"), Axis.share("F"), series));
    }
    open(List.of(new Chart("", "", "", panels)));
    browser.drawAll();

    assertThat(browser.texts(".chart text"))
        .filteredOn(text -> text.matches("[01][.0-9]*"))
        .containsExactly("0.5 0.6 0.7 0.8 0.9 1 ".repeat(2).split(" "));
  }

  @Test
  void aMenuSwapsTablesWhichAreSavedAsText() throws Exception {
    List<Block.Option> options = new ArrayList<>();
    for (String name : AWKWARD) {
      List<List<Cell>> rows = List.of(List.of(Cell.of(name), Cell.of("-0.5")));
      List<Column> columns = List.of(Column.text("name"), Column.number("value"));
      options.add(new Block.Option(name, List.of(new DataTable(name, "", columns, rows))));
    }
    open(List.of(new Block.Menu("Pick", options)));
    browser.run("{const m = document.querySelector('select'); m.selectedIndex = 2; m.onchange();}");

    String shown = "label ~ .blocks:not([hidden]) ";
    assertThat(browser.texts(shown + "td")).containsExactly("=1+1", "-0.5");
    assertThat(browser.save(shown + "button")).hasContent("name,value\n'=1+1,-0.5");
  }

  @Test
  void figuresAreDrawnOnlyWhenNeeded() throws Exception {
    open(IntStream.range(0, 30).<Block>mapToObj(i -> figure()).toList());
    browser.waitUntil("document.querySelector('.chart svg')");

    assertThat(browser.texts(".chart svg")).hasSizeLessThan(15);
    assertThat(svgTexts(browser.save("figure:last-child [title$=SVG]"))).containsAll(AWKWARD);
  }

  @Test
  void theNetworkIsSearchedByAwkwardNames() throws Exception {
    PairList pairs = new PairList(new Genes(AWKWARD), true);
    pairs.add(0, 1, 0.9, -0.5, Double.NaN, true);
    pairs.add(1, 2, 0.8, Double.NaN, Double.NaN, true);
    pairs.add(2, 3, 0.7, 0.25, Double.NaN, true);
    Path file = folder.resolve("network.html");
    NetworkPage.write(file, "<script>", Estimate.of(pairs));
    browser.open(file, 1300);

    assertThat(browser.drawAll()).isEqualTo(3);
    assertThat(svgTexts(browser.save("[title$=SVG]"))).hasSameElementsAs(AWKWARD.subList(0, 4));
    assertThat(tooltip("seriesIndex: 0, dataIndex: 0")).isEqualTo("<script>\nEdges: 1");
    search("script");
    assertThat(browser.texts("aside td button")).containsExactly("</script>", "<script>");
    search("</SCRIPT>");
    assertThat(browser.texts("figcaption span")).startsWith("Neighbours of </script>");
    assertThat(browser.texts("aside td:first-child"))
        .containsExactly("<script> regulator", "=1+1 target");
    assertThat(browser.save("[title$=CSV]"))
        .hasContent(
            "source,target,score,weight\n<script>,</script>,0.9,-0.5\n</script>,'=1+1,0.8,");
    search(AWKWARD.get(4));
    assertThat(browser.texts("aside p")).containsExactly(AWKWARD.get(4) + " has 0 edges.");
  }

  private static Chart figure() {
    List<Dot> points = List.of(new Dot(10, 0.002, 0.001, 0.003), Dot.at(100, 0.0123456789));
    List<Series> series =
        AWKWARD.stream().map(name -> new Series(name, Mark.LINE, points)).toList();
    Panel panel =
        new Panel("=1+1", Axis.log("Genes", Unit.NONE), Axis.log("Time", Unit.SECONDS), series);
    return new Chart("S1", "<script>", "</script>", List.of(panel));
  }

  private static void open(List<Block> blocks) throws Exception {
    Path file = Files.createTempFile(folder, "page", ".html");
    List<Page.Section> sections = List.of(new Page.Section("</script>", blocks));
    new Page("Test", "</script>", "<script>", List.of(), List.of(), sections).write(file);
    browser.open(file, 1300);
  }

  private static void search(String text) throws Exception {
    browser.run(
        "document.querySelector('input').select();"
            + "document.execCommand('insertText', false, '%s')".formatted(text));
  }

  private static String tooltip(String item) throws Exception {
    browser.run(
        "echarts.getInstanceByDom(document.querySelector('.chart'))"
            + ".dispatchAction({type: 'showTip', %s})".formatted(item));
    browser.waitUntil("document.querySelector('.tip')");
    return browser.texts(".tip").get(0);
  }

  /** Parses a saved picture, which must be well formed and hold no script, and returns its text. */
  private static List<String> svgTexts(Path file) throws Exception {
    Document svg =
        DocumentBuilderFactory.newDefaultNSInstance().newDocumentBuilder().parse(file.toFile());
    assertThat(svg.getElementsByTagName("script").getLength()).isZero();
    NodeList texts = svg.getElementsByTagNameNS("http://www.w3.org/2000/svg", "text");
    return IntStream.range(0, texts.getLength())
        .mapToObj(i -> texts.item(i).getTextContent())
        .toList();
  }
}
