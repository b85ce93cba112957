package org.grnbench.infer.cmi;

import java.util.Arrays;
import org.grnbench.linalg.Largest;

/**
 * Finds the most information that a pair shares given any subset, of one size, of its common
 * neighbours. Subsets are walked depth first, each level conditioning on one more gene by a step of
 * Cholesky's method, so that a whole subset costs a few operations and no inverse.
 */
final class SubsetSearch {
  /** A conditional variance below this marks a singular subset, which is skipped. */
  private static final double SINGULAR = 1e-10;

  private static final double NONE = -1;

  private final double[][] correlation;
  private final Information information;
  private final int order;
  private final int mostNeighbors;

  // By depth and neighbour: its variance, its covariances with the pair, and Cholesky's column.
  private final double[][] variance;
  private final double[][] withFirst;
  private final double[][] withSecond;
  private final double[][] column;

  private int[] neighbors = {};
  private int count;

  SubsetSearch(double[][] correlation, Information information, int order, int mostSubsets) {
    this.correlation = correlation;
    this.information = information;
    this.order = order;
    // Single neighbours are always all tried, since they are what narrows the larger searches.
    int most = order == 1 ? correlation.length : order;
    for (double subsets = order + 1; most < correlation.length && subsets <= mostSubsets; ) {
      most++;
      subsets = subsets * (most + 1) / (most + 1 - order);
    }
    mostNeighbors = most;
    variance = new double[order][most];
    withFirst = new double[order][most];
    withSecond = new double[order][most];
    column = new double[order][most];
    Arrays.fill(variance[0], 1);
  }

  /** Says whether so many neighbours have too many subsets to try them all. */
  boolean narrows(int neighborCount) {
    return neighborCount > mostNeighbors;
  }

  /** Returns the largest value, or NaN if every subset is singular. */
  double largest(int i, int j, int[] common, int commonCount) {
    neighbors = narrows(commonCount) ? mostFavorable(i, j, common, commonCount) : common;
    count = Math.min(commonCount, mostNeighbors);
    for (int z = 0; z < count; z++) {
      withFirst[0][z] = correlation[i][neighbors[z]];
      withSecond[0][z] = correlation[j][neighbors[z]];
    }
    double growth = search(0, 0, 1, 1, correlation[i][j]);
    return growth == NONE ? Double.NaN : information.of(growth);
  }

  /** Returns the neighbours that, each alone, leave the pair the most information. */
  private int[] mostFavorable(int i, int j, int[] common, int commonCount) {
    double[] alone = new double[commonCount];
    Arrays.setAll(
        alone,
        z ->
            given(
                1, 1, correlation[i][j], correlation[i][common[z]], correlation[j][common[z]], 1));
    return Arrays.stream(Largest.positions(alone, mostNeighbors)).map(z -> common[z]).toArray();
  }

  /** Takes the pair's covariance given {@code depth} genes, and adds genes from {@code from} on. */
  private double search(int depth, int from, double ii, double jj, double ij) {
    double[] v = variance[depth];
    double[] a = withFirst[depth];
    double[] b = withSecond[depth];
    double best = NONE;
    for (int z = from; z <= count - (order - depth); z++) {
      if (v[z] < SINGULAR) {
        continue;
      }
      double inverse = 1 / v[z];
      double growth;
      if (depth == order - 1) {
        growth = given(ii, jj, ij, a[z], b[z], inverse);
      } else {
        conditionOn(z, depth);
        growth =
            search(
                depth + 1,
                z + 1,
                ii - a[z] * a[z] * inverse,
                jj - b[z] * b[z] * inverse,
                ij - a[z] * b[z] * inverse);
      }
      if (growth > best) {
        best = growth;
      }
    }
    return best;
  }

  /** Conditions the pair on a last gene, which has covariances a and b with it. */
  private double given(double ii, double jj, double ij, double a, double b, double inverse) {
    double first = ii - a * a * inverse;
    double second = jj - b * b * inverse;
    double both = ij - a * b * inverse;
    double determinant = first * second - both * both;
    // The smaller eigenvalue is the determinant over the trace, to within a factor of two.
    boolean regular = first > SINGULAR && determinant > SINGULAR * (first + second) && second > 0;
    return regular ? information.growth(first, second, both, determinant) : NONE;
  }

  /** Fills the next depth for the neighbours after z. */
  private void conditionOn(int z, int depth) {
    double[] row = correlation[neighbors[z]];
    double scale = 1 / Math.sqrt(variance[depth][z]);
    double a = withFirst[depth][z] * scale;
    double b = withSecond[depth][z] * scale;
    for (int w = z + 1; w < count; w++) {
      double entry = row[neighbors[w]];
      for (int d = 0; d < depth; d++) {
        entry -= column[d][z] * column[d][w];
      }
      entry *= scale;
      column[depth][w] = entry;
      variance[depth + 1][w] = variance[depth][w] - entry * entry;
      withFirst[depth + 1][w] = withFirst[depth][w] - entry * a;
      withSecond[depth + 1][w] = withSecond[depth][w] - entry * b;
    }
  }
}
