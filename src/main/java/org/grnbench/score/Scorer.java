package org.grnbench.score;

import java.util.Collection;
import java.util.Set;
import org.grnbench.model.Genes;
import org.grnbench.model.Network;
import org.grnbench.model.ScoredPairs;

/**
 * Scores predictions against a known network. The candidates are all pairs of different genes of
 * that network unless narrowed; true edges and predictions outside them are ignored. Genes are
 * matched by name. Immutable.
 *
 * <p>Pairs are streamed, in memory that grows with the true edges alone. The exception is a
 * directed prediction scored without direction: a pair then takes the stronger of its two scores
 * and is selected if either direction is, for which the listed pairs are held.
 */
public final class Scorer {
  private final Network truth;
  private final Genes genes;
  private final Set<String> regulators;
  private final boolean directed;

  public Scorer(Network truth) {
    this(truth, truth.genes(), Set.of(), truth.directed());
  }

  private Scorer(Network truth, Genes genes, Set<String> regulators, boolean directed) {
    this.truth = truth;
    this.genes = genes;
    this.regulators = regulators;
    this.directed = directed;
  }

  /** Takes the candidates from these genes, which may be fewer or more than the network's. */
  public Scorer within(Genes candidates) {
    return new Scorer(truth, candidates, regulators, directed);
  }

  /**
   * Counts only the pairs that start at one of these genes or, without direction, include one. None
   * stands for all.
   */
  public Scorer withRegulators(Collection<String> names) {
    return new Scorer(truth, genes, Set.copyOf(names), directed);
  }

  public Scorer undirected() {
    return new Scorer(truth, genes, regulators, false);
  }

  /** Says whether direction counts for this prediction: only if it and the truth both have one. */
  public boolean directed(ScoredPairs pairs) {
    return directed && pairs.directed();
  }

  /** Judges the selected pairs. */
  public Counts counts(ScoredPairs pairs) {
    Candidates candidates = candidates(pairs);
    long[] selected = new long[2];
    candidates.forEachSelected((score, edge) -> selected[edge ? 0 : 1]++);
    long edges = candidates.trueEdges();
    return new Counts(
        selected[0],
        selected[1],
        edges - selected[0],
        candidates.pairCount() - edges - selected[1]);
  }

  /** Judges the order of all the scores. */
  public Ranking ranking(ScoredPairs pairs) {
    return Ranking.of(candidates(pairs));
  }

  private Candidates candidates(ScoredPairs pairs) {
    boolean[] regulates = new boolean[genes.size()];
    for (int g = 0; g < regulates.length; g++) {
      regulates[g] = regulators.isEmpty() || regulators.contains(genes.name(g));
    }
    return new Candidates(pairs, truth, genes, regulates, directed(pairs));
  }
}
