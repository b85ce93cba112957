package org.grnbench.simulate;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.rng.UniformRandomProvider;
import org.apache.commons.rng.sampling.distribution.GeometricSampler;
import org.apache.commons.rng.sampling.distribution.SharedStateDiscreteSampler;
import org.grnbench.model.BadInputException;
import org.grnbench.model.Genes;
import org.grnbench.model.Network;

/** Families of undirected graphs of any size. */
enum Topology {
  /** Preferential attachment (Barabasi and Albert 1999), about as dense as protein networks. */
  SCALE_FREE(2.5),
  /** Every pair is an edge with the same probability. */
  RANDOM(3),
  /** Separate stars; it has no degree to set. */
  HUB(Double.NaN),
  /** Separate random graphs. */
  CLUSTER(6),
  /** Each gene is joined to the next few. */
  BAND(4);

  /** The number of genes in a star or a cluster. */
  static final int GROUP = 20;

  final double defaultDegree;

  Topology(double defaultDegree) {
    this.defaultDegree = defaultDegree;
  }

  /** Refuses a mean degree that this family cannot have. */
  void check(double degree) {
    String fault =
        switch (this) {
          case SCALE_FREE, RANDOM -> "";
          case HUB -> "network=hub has no degree to set, as it is stars of " + GROUP + " genes";
          case CLUSTER ->
              degree <= GROUP - 1 ? "" : "a cluster allows degree " + (GROUP - 1) + " at most";
          case BAND -> degree % 2 == 0 ? "" : "network=band needs an even degree";
        };
    if (!fault.isEmpty()) {
      throw new BadInputException(fault);
    }
  }

  /** Draws a graph whose mean degree is about {@code degree}, if it has genes enough. */
  Network draw(int genes, double degree, UniformRandomProvider random) {
    List<Network.Edge> edges =
        switch (this) {
          case SCALE_FREE -> scaleFree(genes, degree / 2, random);
          case RANDOM -> randomGroups(genes, genes, degree, random);
          case HUB -> stars(genes);
          case CLUSTER -> randomGroups(genes, GROUP, degree, random);
          case BAND -> band(genes, (int) (degree / 2));
        };
    return new Network(Genes.numbered(genes), false, edges);
  }

  /** An end of a random edge is a gene drawn in proportion to its degree. */
  private static List<Network.Edge> scaleFree(
      int genes, double links, UniformRandomProvider random) {
    List<Network.Edge> edges = new ArrayList<>(List.of(edge(0, 1)));
    for (int gene = 2; gene < genes; gene++) {
      int count = Math.min(gene, (int) (links + random.nextDouble()));
      Set<Integer> partners = new LinkedHashSet<>();
      while (partners.size() < count) {
        Network.Edge other = edges.get(random.nextInt(edges.size()));
        partners.add(random.nextBoolean() ? other.source() : other.target());
      }
      for (int partner : partners) {
        edges.add(edge(partner, gene));
      }
    }
    return edges;
  }

  /** Jumps from edge to edge by geometric gaps, so as not to visit every pair. */
  private static List<Network.Edge> randomGroups(
      int genes, int size, double degree, UniformRandomProvider random) {
    SharedStateDiscreteSampler gap = GeometricSampler.of(random, Math.min(1, degree / (size - 1)));
    List<Network.Edge> edges = new ArrayList<>();
    for (int gene = 0; gene < genes; gene++) {
      for (long other = (long) gene - gene % size; (other += gap.sample()) < gene; other++) {
        edges.add(edge((int) other, gene));
      }
    }
    return edges;
  }

  private static List<Network.Edge> stars(int genes) {
    List<Network.Edge> edges = new ArrayList<>();
    for (int gene = 0; gene < genes; gene++) {
      if (gene % GROUP > 0) {
        edges.add(edge(gene - gene % GROUP, gene));
      }
    }
    return edges;
  }

  private static List<Network.Edge> band(int genes, int width) {
    List<Network.Edge> edges = new ArrayList<>();
    for (int gene = 0; gene < genes; gene++) {
      for (int other = Math.max(0, gene - width); other < gene; other++) {
        edges.add(edge(other, gene));
      }
    }
    return edges;
  }

  private static Network.Edge edge(int source, int target) {
    return new Network.Edge(source, target, Double.NaN);
  }
}
