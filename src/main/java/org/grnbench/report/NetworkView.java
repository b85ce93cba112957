package org.grnbench.report;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonPropertyOrder;
import java.util.List;

/**
 * A network to draw and search.
 *
 * @param degrees each gene's number of selected edges, those left out of {@code edges} included
 * @param edges strongest first
 * @param drawn how many of the edges the opening picture shows
 * @param neighbours how many neighbours the picture of one gene shows
 */
record NetworkView(
    String title,
    String caption,
    List<String> genes,
    int[] degrees,
    boolean directed,
    List<Edge> edges,
    int drawn,
    int neighbours)
    implements Block {

  /** An edge, written as an array to keep the page small. The weight is NaN if there is none. */
  @JsonFormat(shape = JsonFormat.Shape.ARRAY)
  @JsonPropertyOrder({"source", "target", "score", "weight"})
  record Edge(int source, int target, double score, double weight) {}
}
