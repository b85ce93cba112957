package org.grnbench.infer.series;

import org.grnbench.job.Job;
import org.grnbench.linalg.Vectors;

/**
 * Multiplies vectors by every column of the pool. This is the only work that grows with the square
 * of the gene count, so requests are gathered and served by one matrix product. It serves one
 * thread.
 */
final class Correlator {
  static final int BAND = 32;

  /** Receives the products of one vector. */
  @FunctionalInterface
  interface Listener {
    /** The array may be overwritten, and is valid only during the call. Make no request here. */
    void accept(double[] products);
  }

  private final Design design;
  private final Job job;
  private final double[][] vectors;
  private final Listener[] listeners;
  private final double[][] products;
  private int waiting;

  /** Unless {@code gathers}, each request is answered at once, one column at a time. */
  Correlator(Design design, boolean gathers, Job job) {
    int band = gathers ? BAND : 1;
    this.design = design;
    this.job = job;
    this.vectors = new double[band][];
    this.listeners = new Listener[band];
    this.products = new double[band][design.pool];
  }

  /** Asks for the products of a vector, which must not change until its listener is called. */
  void request(double[] vector, Listener listener) {
    vectors[waiting] = vector;
    listeners[waiting++] = listener;
    if (waiting == vectors.length) {
      flush();
    }
  }

  /** Answers all waiting requests, in order. */
  void flush() {
    if (waiting == 0) {
      return;
    }
    job.check();
    if (vectors.length > 1) {
      design.packedPool.multiply(vectors, 0, waiting, 0, products, 0);
    } else {
      for (int column = 0; column < design.pool; column++) {
        products[0][column] = Vectors.dot(design.columns[column], vectors[0], design.length);
      }
    }
    for (int i = 0; i < waiting; i++) {
      listeners[i].accept(products[i]);
    }
    waiting = 0;
  }
}
