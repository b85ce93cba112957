package org.grnbench.infer.ena;

/** A mean of the members' ranks. A pair's strength is 1 over it, so that larger is stronger. */
enum Aggregate {
  /** The harmonic mean, as in the GeNeCK study. */
  HARMONIC,

  /** The geometric mean, which orders pairs as the GeNeCK server's sum of logarithms does. */
  LOGRANK;

  /** Ranks one member's rows of scores together, and adds each rank's term to its sum. */
  void add(double[][] scores, double[][] sums) {
    Tally tally = new Tally(scores);
    for (int row = 0; row < scores.length; row++) {
      for (int pair = 0; pair < scores[row].length; pair++) {
        double rank = tally.rank(scores[row][pair]);
        sums[row][pair] += this == HARMONIC ? 1 / rank : -Math.log(rank);
      }
    }
  }

  /** Turns sums over the members into strengths, in place. */
  void finish(double[][] sums, int members) {
    for (double[] row : sums) {
      for (int pair = 0; pair < row.length; pair++) {
        row[pair] = this == HARMONIC ? row[pair] / members : Math.exp(row[pair] / members);
      }
    }
  }
}
