package org.grnbench.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.grnbench.infer.Estimate;
import org.grnbench.model.Genes;
import org.grnbench.model.PairList;
import org.grnbench.model.ScoredPairs;
import org.grnbench.report.Chart.Dot;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NetworkPageTest {
  /** A genome in which each gene is joined to the next 20, the nearer the stronger. */
  private record Band(Genes genes, boolean directed) implements ScoredPairs {
    @Override
    public void forEach(Visitor visitor) {
      throw new AssertionError("all 200 million pairs were asked for");
    }

    @Override
    public void forEachSelected(Visitor visitor) {
      for (int i = 0; i < genes.size(); i++) {
        for (int j = i + 1; j <= i + 20 && j < genes.size(); j++) {
          visitor.visit(i, j, 1.0 / (j - i), -1.0 / (j - i), Double.NaN, true);
        }
      }
    }
  }

  @Test
  void aGenomeKeepsItsStrongestEdgesAndSaysWhatIsLeftOut(@TempDir Path folder) throws Exception {
    Page page = NetworkPage.of("band", Estimate.of(new Band(Genes.numbered(20_000), false)));
    NetworkView view = (NetworkView) page.sections().get(0).blocks().get(0);

    assertThat(view.edges()).hasSize(50_000);
    assertThat(view.edges().subList(0, 19_999)).allMatch(edge -> edge.score() == 1);
    assertThat(view.edges().get(49_999).score()).isEqualTo(1.0 / 3);
    assertThat(view.degrees()).startsWith(20, 21).contains(40);
    assertThat(view.title()).isEqualTo("The 500 strongest of 399,790 edges");
    assertThat(view.caption()).contains("leaves out 349,790");
    page.write(folder.resolve("band.html"));
    assertThat(Files.size(folder.resolve("band.html"))).isLessThan(5_000_000);
  }

  @Test
  void scoresAreCountedInEqualBins() {
    PairList pairs = new PairList(Genes.numbered(4), false);
    pairs.add(0, 1, 40, 0, 0, true);
    pairs.add(0, 2, 39.5, 0, 0, true);
    pairs.add(0, 3, 0, 0, 0, false);
    Chart figure = ScoreHistogram.of(pairs).orElseThrow();

    assertThat(figure.panels().get(0).series())
        .extracting(Chart.Series::points)
        .containsExactly(List.of(Dot.at(39.5, 2)), List.of(Dot.at(0.5, 1)));
    assertThat(figure.caption()).contains("3 pairs with no score");
  }

  @Test
  void anEmptyNetworkSaysSo() {
    Estimate empty = Estimate.of(new PairList(Genes.numbered(3), true)).notConverged("gap 0.1");
    Page page = NetworkPage.of("none", empty);

    assertThat(page.sections()).singleElement().asString().contains("selected no edge");
    assertThat(page.notes()).containsExactly(Block.Note.warn("gap 0.1"));
  }
}
