package org.grnbench.model;

import java.util.List;

/**
 * A known network: a simulated truth, a gold standard or a scaffold. It has no self-loop and no
 * repeated edge; an undirected edge appears once, either way round.
 */
public record Network(Genes genes, boolean directed, List<Edge> edges) {
  public Network {
    edges = List.copyOf(edges);
  }

  /** An edge from a regulator to its target. The weight is NaN where none is known. */
  public record Edge(int source, int target, double weight) {}
}
