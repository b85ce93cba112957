package org.grnbench.model;

/** A selected pair, with its genes as indices and the values of {@link ScoredPairs.Visitor}. */
public record ScoredEdge(int source, int target, double score, double weight, double pValue) {}
