package org.grnbench.linalg;

import static org.grnbench.linalg.Lanes.COUNT;
import static org.grnbench.linalg.Lanes.DOUBLES;

import jdk.incubator.vector.DoubleVector;

/** A {@link Tile} of four rows by two vectors, whose eight sums stay in registers. */
final class SimdTile extends Tile {
  @Override
  int width() {
    return 2 * COUNT;
  }

  @Override
  void multiply(
      double[][] left, int row, double[] panel, int depth, double[][] out, int outRow, int column) {
    double[] a0 = left[row];
    double[] a1 = left[row + 1];
    double[] a2 = left[row + 2];
    double[] a3 = left[row + 3];
    DoubleVector s00 = DoubleVector.zero(DOUBLES);
    DoubleVector s01 = DoubleVector.zero(DOUBLES);
    DoubleVector s10 = DoubleVector.zero(DOUBLES);
    DoubleVector s11 = DoubleVector.zero(DOUBLES);
    DoubleVector s20 = DoubleVector.zero(DOUBLES);
    DoubleVector s21 = DoubleVector.zero(DOUBLES);
    DoubleVector s30 = DoubleVector.zero(DOUBLES);
    DoubleVector s31 = DoubleVector.zero(DOUBLES);
    for (int k = 0; k < depth; k++) {
      DoubleVector b0 = DoubleVector.fromArray(DOUBLES, panel, 2 * COUNT * k);
      DoubleVector b1 = DoubleVector.fromArray(DOUBLES, panel, 2 * COUNT * k + COUNT);
      DoubleVector a = DoubleVector.broadcast(DOUBLES, a0[k]);
      s00 = a.fma(b0, s00);
      s01 = a.fma(b1, s01);
      a = DoubleVector.broadcast(DOUBLES, a1[k]);
      s10 = a.fma(b0, s10);
      s11 = a.fma(b1, s11);
      a = DoubleVector.broadcast(DOUBLES, a2[k]);
      s20 = a.fma(b0, s20);
      s21 = a.fma(b1, s21);
      a = DoubleVector.broadcast(DOUBLES, a3[k]);
      s30 = a.fma(b0, s30);
      s31 = a.fma(b1, s31);
    }
    double[] sums = out[outRow];
    s00.intoArray(sums, column);
    s01.intoArray(sums, column + COUNT);
    sums = out[outRow + 1];
    s10.intoArray(sums, column);
    s11.intoArray(sums, column + COUNT);
    sums = out[outRow + 2];
    s20.intoArray(sums, column);
    s21.intoArray(sums, column + COUNT);
    sums = out[outRow + 3];
    s30.intoArray(sums, column);
    s31.intoArray(sums, column + COUNT);
  }
}
