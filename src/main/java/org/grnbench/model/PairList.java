package org.grnbench.model;

import java.util.Arrays;

/** Scored pairs held in memory, in the order added. Only one thread may add to it. */
public final class PairList implements ScoredPairs {
  private final Genes genes;
  private final boolean directed;
  private int[] sources = {};
  private int[] targets = {};
  private double[] scores = {};
  private double[] weights = {};
  private double[] pValues = {};
  private boolean[] selections = {};
  private int size;

  public PairList(Genes genes, boolean directed) {
    this.genes = genes;
    this.directed = directed;
  }

  /** Adds a pair, with the arguments of {@link ScoredPairs.Visitor}. */
  public void add(
      int source, int target, double score, double weight, double pValue, boolean selected) {
    if (size == sources.length) {
      reserve(Math.max(genes.size(), size + size / 2 + 1));
    }
    sources[size] = directed ? source : Math.min(source, target);
    targets[size] = directed ? target : Math.max(source, target);
    scores[size] = score;
    weights[size] = weight;
    pValues[size] = pValue;
    selections[size++] = selected;
  }

  /** Makes room for this many pairs in all. */
  public void reserve(int capacity) {
    if (capacity > sources.length) {
      sources = Arrays.copyOf(sources, capacity);
      targets = Arrays.copyOf(targets, capacity);
      scores = Arrays.copyOf(scores, capacity);
      weights = Arrays.copyOf(weights, capacity);
      pValues = Arrays.copyOf(pValues, capacity);
      selections = Arrays.copyOf(selections, capacity);
    }
  }

  public int size() {
    return size;
  }

  public double score(int index) {
    return scores[index];
  }

  /** Hands one pair to the visitor. */
  public void visit(int index, Visitor visitor) {
    visitor.visit(
        sources[index],
        targets[index],
        scores[index],
        weights[index],
        pValues[index],
        selections[index]);
  }

  @Override
  public Genes genes() {
    return genes;
  }

  @Override
  public boolean directed() {
    return directed;
  }

  @Override
  public void forEach(Visitor visitor) {
    for (int index = 0; index < size; index++) {
      visit(index, visitor);
    }
  }
}
