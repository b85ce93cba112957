package org.grnbench.score;

/**
 * How the selected pairs agree with the true edges, over all candidate pairs and ignoring sign.
 * Sensitivity, precision and F are undefined (NaN) when there is no true edge to find.
 */
public record Counts(
    long truePositives, long falsePositives, long falseNegatives, long trueNegatives) {

  public long candidatePairs() {
    return trueEdges() + falsePositives + trueNegatives;
  }

  public long trueEdges() {
    return truePositives + falseNegatives;
  }

  public long selected() {
    return truePositives + falsePositives;
  }

  public double sensitivity() {
    return (double) truePositives / trueEdges();
  }

  /** Returns the share of selected pairs that are true edges, which is 0 if none is selected. */
  public double precision() {
    return trueEdges() == 0 ? Double.NaN : (double) truePositives / Math.max(1, selected());
  }

  public double accuracy() {
    return (double) (truePositives + trueNegatives) / candidatePairs();
  }

  public double fMeasure() {
    return trueEdges() == 0 ? Double.NaN : 2.0 * truePositives / (trueEdges() + selected());
  }

  public double falsePositiveRate() {
    return (double) falsePositives / (falsePositives + trueNegatives);
  }
}
