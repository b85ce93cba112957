package org.grnbench.simulate;

import java.util.Arrays;
import java.util.Comparator;
import java.util.Optional;
import java.util.stream.Stream;
import org.grnbench.model.Genes;
import org.grnbench.model.Network;

/**
 * The six protein networks of the GeNeCK study, with the diagonal that its code gives each. One is
 * known by its edges, however they are ordered and whatever file they came from.
 */
enum StudyNetwork {
  TINY(18, 207_188_060L, 1),
  SMALL(52, 1_061_972_307L, 1.1),
  MODERATE(103, 1_783_499_135L, 1.1),
  MIDDLE(290, 6_629_416_235L, 1.1),
  LARGE(837, 24_946_884_960L, 1.1),
  HUGE(1511, 292_780_045_814L, 2);

  final double diagonal;
  private final int edges;

  /** The sum, over the edges, of the product of the two gene ids. */
  private final long checksum;

  StudyNetwork(int edges, long checksum, double diagonal) {
    this.edges = edges;
    this.checksum = checksum;
    this.diagonal = diagonal;
  }

  static Optional<StudyNetwork> of(Network graph) {
    return Arrays.stream(values()).filter(known -> known.matches(graph)).findFirst();
  }

  /** Keeps the genes that have an edge, in numeric order, as the study does. */
  static Network ordered(Network graph) {
    Genes old = graph.genes();
    Genes genes =
        new Genes(
            graph.edges().stream()
                .flatMap(edge -> Stream.of(old.name(edge.source()), old.name(edge.target())))
                .distinct()
                .sorted(Comparator.comparingLong(StudyNetwork::id))
                .toList());
    return graph.on(genes);
  }

  private boolean matches(Network graph) {
    Genes genes = graph.genes();
    return graph.edges().size() == edges
        && graph.edges().stream()
                .mapToLong(edge -> id(genes.name(edge.source())) * id(genes.name(edge.target())))
                .sum()
            == checksum;
  }

  private static long id(String name) {
    return name.matches("[0-9]{1,9}") ? Long.parseLong(name) : 0;
  }
}
