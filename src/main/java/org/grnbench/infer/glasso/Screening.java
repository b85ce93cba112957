package org.grnbench.infer.glasso;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.grnbench.job.Job;
import org.grnbench.linalg.SparseMatrix;
import org.grnbench.linalg.Vectors;

/**
 * The connected components of the graph |S_ij| > L_ij. The solution has exactly these components,
 * so each can be solved alone (Witten, Friedman and Simon 2011; Mazumder and Hastie 2012).
 */
final class Screening {
  private Screening() {}

  /**
   * Returns the components, largest first, each with its genes in ascending order. When one has
   * nearly all the genes they come as a whole, as copying it out would cost more than it saves.
   */
  static List<int[]> components(Correlations s, PenaltyMatrix penalty, Job job) {
    int p = s.size();
    double largest = 0;
    for (int g = 0; g < p; g++) {
      largest = Math.max(largest, s.deviation(g));
    }
    double floor = penalty.floor() / largest;
    Forest forest = new Forest(p);
    s.forEachRow(
        job,
        () ->
            (i, row) -> {
              double bound = floor / s.deviation(i);
              synchronized (forest) {
                int j = i;
                while (forest.trees > 1 && (j = Vectors.firstAbove(row, bound, j + 1, p)) < p) {
                  if (Math.abs(row[j]) * s.deviation(i) * s.deviation(j) > penalty.at(i, j)) {
                    forest.join(i, j);
                  }
                }
              }
            });
    List<int[]> components = forest.members();
    return p > 0 && components.get(0).length > 0.95 * p
        ? List.of(IntStream.range(0, p).toArray())
        : components;
  }

  /** Returns the components of a solution, in the same form. */
  static List<int[]> components(SparseMatrix precision) {
    Forest forest = new Forest(precision.size());
    precision.forEach((i, j, value) -> forest.join(i, j));
    return forest.members();
  }

  /** Returns the least multiple of the penalty matrix that leaves every gene on its own. */
  static double separatingMultiple(Correlations s, PenaltyMatrix penalty, Job job) {
    double[] byRow = new double[s.size()];
    s.forEachRow(
        job,
        () ->
            (i, row) -> {
              for (int j = i + 1; j < byRow.length; j++) {
                byRow[i] =
                    Math.max(
                        byRow[i],
                        Math.abs(row[j]) * s.deviation(i) * s.deviation(j) / penalty.at(i, j));
              }
            });
    return Arrays.stream(byRow).max().orElse(0) * (1 + 1e-12);
  }

  /** Disjoint sets, each named by its lowest member so that the order of joins leaves no trace. */
  private static final class Forest {
    private final int[] parent;
    private int trees;

    Forest(int size) {
      parent = new int[size];
      Arrays.setAll(parent, i -> i);
      trees = size;
    }

    void join(int i, int j) {
      int a = root(i);
      int b = root(j);
      if (a != b) {
        parent[Math.max(a, b)] = Math.min(a, b);
        trees--;
      }
    }

    List<int[]> members() {
      int[] counts = new int[parent.length];
      for (int i = 0; i < parent.length; i++) {
        counts[root(i)]++;
      }
      int[][] byRoot = new int[parent.length][];
      List<int[]> sets = new ArrayList<>();
      for (int i = 0; i < parent.length; i++) {
        int root = root(i);
        if (root == i) {
          byRoot[i] = new int[counts[i]];
          sets.add(byRoot[i]);
        }
        byRoot[root][byRoot[root].length - counts[root]--] = i;
      }
      sets.sort(Comparator.comparingInt(set -> -set.length));
      return sets;
    }

    private int root(int i) {
      while (parent[i] != i) {
        parent[i] = parent[parent[i]];
        i = parent[i];
      }
      return i;
    }
  }
}
