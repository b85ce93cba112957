package org.grnbench.report;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.TreeMap;
import org.grnbench.infer.Estimate;
import org.grnbench.model.ScoredPairs;
import org.grnbench.report.Block.Note;
import org.grnbench.report.Chart.Axis;
import org.grnbench.report.Chart.Dot;
import org.grnbench.report.Chart.Mark;
import org.grnbench.report.Chart.Panel;
import org.grnbench.report.Chart.Series;
import org.grnbench.report.NetworkView.Edge;
import org.grnbench.report.Page.Fact;
import org.grnbench.report.Page.Section;

/**
 * The page of one inferred network. It holds every gene's name and degree but only the strongest
 * edges, so its size does not grow with the number of pairs.
 */
public final class NetworkPage {
  static final int KEPT_EDGES = 50_000;
  private static final int DRAWN_EDGES = 500;
  private static final int DRAWN_NEIGHBOURS = 60;

  private static final Comparator<Edge> WEAKEST_FIRST =
      Comparator.comparingDouble(Edge::score)
          .thenComparingInt(edge -> -edge.source())
          .thenComparingInt(edge -> -edge.target());

  private final ScoredPairs pairs;
  private final int[] degrees;
  private final PriorityQueue<Edge> strongest = new PriorityQueue<>(WEAKEST_FIRST);
  private long selected;

  private NetworkPage(ScoredPairs pairs) {
    this.pairs = pairs;
    degrees = new int[pairs.genes().size()];
    pairs.forEachSelected(
        (source, target, score, weight, pValue, kept) ->
            add(new Edge(source, target, score, weight)));
  }

  /** Writes the page of an estimate, under a title that says where it came from. */
  public static void write(Path file, String title, Estimate estimate) {
    of(title, estimate).write(file);
  }

  static Page of(String title, Estimate estimate) {
    NetworkPage network = new NetworkPage(estimate.pairs());
    List<Fact> facts = new ArrayList<>(network.facts());
    estimate.figures().forEach((name, value) -> facts.add(new Fact(name, Unit.NONE.format(value))));
    List<Note> notes =
        estimate.notes().stream().map(note -> new Note(note, !estimate.converged())).toList();
    List<Block> distributions = new ArrayList<>();
    ScoreHistogram.of(estimate.pairs()).ifPresent(distributions::add);
    if (network.selected > 0) {
      distributions.add(network.degreeFigure());
    }
    List<Section> sections =
        List.of(
            new Section("Network", List.of(network.view())),
            new Section("Scores and degrees", distributions));
    return new Page("Inferred network", title, "", facts, notes, sections);
  }

  private void add(Edge edge) {
    selected++;
    degrees[edge.source()]++;
    degrees[edge.target()]++;
    if (strongest.size() < KEPT_EDGES) {
      strongest.add(edge);
    } else if (WEAKEST_FIRST.compare(edge, strongest.element()) > 0) {
      strongest.remove();
      strongest.add(edge);
    }
  }

  private List<Fact> facts() {
    return List.of(
        new Fact("Genes", Unit.count(degrees.length)),
        new Fact(pairs.directed() ? "Directed edges" : "Edges", Unit.count(selected)),
        new Fact(
            "Genes with no edge", Unit.count(Arrays.stream(degrees).filter(d -> d == 0).count())));
  }

  private Block view() {
    if (selected == 0) {
      return Note.plain("The method selected no edge, so there is no network to draw.");
    }
    String title =
        selected > DRAWN_EDGES
            ? "The " + DRAWN_EDGES + " strongest of " + Unit.count(selected) + " edges"
            : "All selected edges";
    String caption =
        "Larger genes have more edges; those with none drawn are left out. An edge of positive"
            + " weight is blue, one of negative weight orange and dashed. Find or click a gene to"
            + " see its neighbours; scroll to zoom.";
    if (selected > KEPT_EDGES) {
      caption +=
          " This page holds the "
              + Unit.count(KEPT_EDGES)
              + " strongest edges and leaves out "
              + Unit.count(selected - KEPT_EDGES)
              + ", which still count in the degrees. The edge table has them all.";
    }
    List<Edge> edges = strongest.stream().sorted(WEAKEST_FIRST.reversed()).toList();
    return new NetworkView(
        title,
        caption,
        pairs.genes().names(),
        degrees,
        pairs.directed(),
        edges,
        DRAWN_EDGES,
        DRAWN_NEIGHBOURS);
  }

  private Chart degreeFigure() {
    Map<Integer, Integer> genesByDegree = new TreeMap<>();
    Arrays.stream(degrees).filter(d -> d > 0).forEach(d -> genesByDegree.merge(d, 1, Integer::sum));
    List<Dot> points = new ArrayList<>();
    genesByDegree.forEach((degree, genes) -> points.add(Dot.at(degree, genes)));
    Panel panel =
        new Panel(
            "",
            Axis.log("Edges of a gene", Unit.NONE),
            Axis.log("Genes", Unit.NONE),
            List.of(new Series("", Mark.POINTS, points)));
    return new Chart(
        "",
        "Distribution of degrees",
        "Over all selected edges. Hubs lie to the right.",
        List.of(panel));
  }
}
