package org.grnbench.linalg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The strongly connected components of a matrix's stored entries, by Tarjan's search (1972) with a
 * stack of its own, since a long path would overflow the thread's.
 */
final class StrongComponents {
  private static final int CLOSED = Integer.MAX_VALUE;

  private StrongComponents() {}

  /** Returns the rows of each component. */
  static List<int[]> of(SparseMatrix matrix) {
    int n = matrix.size();
    List<int[]> components = new ArrayList<>();
    int[] next = matrix.rowStart().clone();
    int[] path = new int[n];
    int[] open = new int[n];
    int[] place = new int[n]; // in open, counted from 1; 0 before a row is reached
    int[] low = new int[n];
    int opened = 0;
    for (int root = 0; root < n; root++) {
      path[0] = root;
      for (int depth = place[root] == 0 ? 0 : -1; depth >= 0; ) {
        int row = path[depth];
        if (place[row] == 0) {
          open[opened++] = row;
          place[row] = opened;
          low[row] = opened;
        }
        if (next[row] == matrix.rowStart()[row + 1]) {
          depth--;
          if (low[row] == place[row]) {
            int[] component = Arrays.copyOfRange(open, place[row] - 1, opened);
            opened -= component.length;
            for (int member : component) {
              low[member] = CLOSED;
            }
            components.add(component);
          }
        } else if (place[matrix.columns()[next[row]]] == 0) {
          path[++depth] = matrix.columns()[next[row]];
        } else {
          low[row] = Math.min(low[row], low[matrix.columns()[next[row]++]]);
        }
      }
    }
    return components;
  }
}
