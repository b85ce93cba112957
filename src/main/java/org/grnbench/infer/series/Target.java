package org.grnbench.infer.series;

import java.util.Arrays;
import org.grnbench.linalg.Peaks;
import org.grnbench.linalg.Vectors;
import org.jspecify.annotations.Nullable;

/**
 * One target as Subspace Pursuit sees it: the forced columns are projected out, and the candidates
 * that are left are scaled back to length 1. It is reused from target to target.
 */
final class Target {
  final Model model;

  private final Design design;
  private @Nullable Projection projection; // made when first needed, as most data force nothing
  private double[] response = {};
  private double[] scales = {}; // what brings each candidate back to length 1; 0 if ruled out
  private final Peaks peaks = Peaks.create();
  private int own;
  private int candidates;

  Target(Design design, boolean ownPast) {
    this.design = design;
    this.model = new Model(design, ownPast);
  }

  /** Turns to a gene. Once the correlator is flushed, call {@link #settle}. */
  void start(int gene, Correlator correlator) {
    model.start(gene);
    own = design.firstColumn(gene);
    if (model.forced() > 0) {
      if (projection == null) {
        projection = new Projection(design);
      }
      projection.start(model, correlator);
    }
  }

  void settle() {
    if (projection != null && model.forced() > 0) {
      candidates = projection.settle();
      response = projection.residual;
      scales = projection.squares;
      for (int column = 0; column < scales.length; column++) {
        scales[column] = scales[column] > 0 ? 1 / Math.sqrt(scales[column]) : 0;
      }
    } else {
      candidates = design.candidates(model.target());
      response = design.responses[model.target()];
      scales = design.squares;
    }
  }

  /** Says whether there is anything to explain, and anything to explain it with. */
  boolean isOpen() {
    return candidates > 0 && design.varies(model.target());
  }

  /** Returns what the forced columns leave of the response. */
  double[] response() {
    return response;
  }

  /** Returns the factor that turns a column's coefficient into that of the rescaled candidate. */
  double length(int column) {
    return 1 / scales[column];
  }

  /** Offers the candidates by the size of their products, except the ascending ones taken. */
  void rank(double[] products, int[] taken, int takenCount, Strongest best) {
    int pool = design.pool;
    if (model.forced() > 0) {
      for (int column = 0; column < pool; column++) {
        products[column] *= scales[column];
      }
    }
    // With every other column at 0, a positive product is a candidate's.
    Arrays.fill(products, Math.min(own, pool), Math.min(own + design.lags, pool), 0);
    for (int i = 0; i < takenCount; i++) {
      products[taken[i]] = 0;
    }
    double floor = Math.nextDown(peaks.floor(products, pool, best.limit()));
    int column = Vectors.firstAbove(products, floor, 0, pool);
    while (column < pool) {
      if (products[column] != 0 || isCandidate(column, taken, takenCount)) {
        best.offer(column, Math.abs(products[column]));
      }
      column = Vectors.firstAbove(products, Math.max(floor, best.bar()), column + 1, pool);
    }
  }

  private boolean isCandidate(int column, int[] taken, int takenCount) {
    return scales[column] > 0
        && (column < own || column >= own + design.lags)
        && Arrays.binarySearch(taken, 0, takenCount, column) < 0;
  }
}
