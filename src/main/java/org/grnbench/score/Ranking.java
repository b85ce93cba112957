package org.grnbench.score;

import java.util.Arrays;

/**
 * Where the true edges fall among all candidate pairs in order of score. Tied pairs form one block,
 * and pairs with no score the last. Only the blocks that hold a true edge are kept apart, which
 * loses nothing of the curves. With no true edge every figure is undefined (NaN).
 */
public final class Ranking {
  private static final Curve UNDEFINED =
      new Curve(new double[] {0, 1}, new double[] {Double.NaN, Double.NaN});

  // Block b lies at 2b + 1, strongest first; the even places hold the non-edges between blocks.
  private final long[] edges;
  private final long[] nonEdges;
  private final long edgeCount;
  private final long nonEdgeCount;
  private final long ignoredPairs;

  private Ranking(long[] edges, long[] nonEdges, long ignoredPairs) {
    this.edges = edges;
    this.nonEdges = nonEdges;
    this.edgeCount = Arrays.stream(edges).sum();
    this.nonEdgeCount = Arrays.stream(nonEdges).sum();
    this.ignoredPairs = ignoredPairs;
  }

  /** Reads the pairs twice: for the true edges' scores, then to place the others among those. */
  static Ranking of(Candidates candidates) {
    double[] found = new double[candidates.trueEdges()];
    int[] count = {0};
    candidates.forEachScored(
        (score, edge) -> {
          if (edge) {
            found[count[0]++] = sortKey(score);
          }
        });
    double[] levels = distinct(found, count[0]);
    long[] edges = new long[2 * levels.length + 2];
    long[] nonEdges = new long[edges.length];
    long ignored =
        candidates.forEachScored(
            (score, edge) -> {
              int at = Arrays.binarySearch(levels, sortKey(score));
              (edge ? edges : nonEdges)[at >= 0 ? 2 * at + 1 : -2 * (at + 1)]++;
            });
    long listedNonEdges = Arrays.stream(nonEdges).sum();
    edges[edges.length - 1] = (long) found.length - count[0];
    nonEdges[edges.length - 1] = candidates.pairCount() - found.length - listedNonEdges;
    return new Ranking(edges, nonEdges, ignored);
  }

  /** Returns the chance that an edge outranks a non-edge, a tie counting one half. */
  public double auroc() {
    return roc().area();
  }

  /** Returns the mean, over true edges, of the precision at the end of the edge's block. */
  public double averagePrecision() {
    return precisionRecall().area();
  }

  /** Returns sensitivity against false-positive rate, straight across each block. */
  public Curve roc() {
    if (edgeCount == 0 || nonEdgeCount == 0) {
      return UNDEFINED;
    }
    double[] x = new double[edges.length + 1];
    double[] y = new double[x.length];
    long right = 0;
    long wrong = 0;
    for (int i = 0; i < edges.length; i++) {
      right += edges[i];
      wrong += nonEdges[i];
      x[i + 1] = (double) wrong / nonEdgeCount;
      y[i + 1] = (double) right / edgeCount;
    }
    return new Curve(x, y);
  }

  /** Returns precision against recall, as one level step for each block. */
  public Curve precisionRecall() {
    if (edgeCount == 0) {
      return UNDEFINED;
    }
    double[] x = new double[edges.length];
    double[] y = new double[x.length];
    int size = 0;
    long right = 0;
    long wrong = 0;
    for (int i = 0; i < edges.length; i++) {
      wrong += nonEdges[i];
      if (edges[i] > 0) {
        x[size] = (double) right / edgeCount;
        right += edges[i];
        x[size + 1] = (double) right / edgeCount;
        Arrays.fill(y, size, size + 2, (double) right / (right + wrong));
        size += 2;
      }
    }
    return new Curve(Arrays.copyOf(x, size), Arrays.copyOf(y, size));
  }

  /** Returns the number of candidate pairs that have no score. */
  public long unlistedPairs() {
    return edges[edges.length - 1] + nonEdges[edges.length - 1];
  }

  /** Returns the number of scored pairs that are not candidates. */
  public long ignoredPairs() {
    return ignoredPairs;
  }

  /** Puts the strongest first, and makes -0.0 equal to 0.0 for sorting and searching. */
  private static double sortKey(double score) {
    return 0.0 - score;
  }

  private static double[] distinct(double[] values, int count) {
    Arrays.sort(values, 0, count);
    int size = 0;
    for (int i = 0; i < count; i++) {
      if (size == 0 || values[i] != values[size - 1]) {
        values[size++] = values[i];
      }
    }
    return Arrays.copyOf(values, size);
  }
}
