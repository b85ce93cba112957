package org.grnbench.bench;

import static org.grnbench.bench.PrecisionMatrixKernel.GENES;
import static org.grnbench.bench.PrecisionMatrixKernel.SAMPLES;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.ejml.data.DMatrixRMaj;
import org.ejml.dense.row.CommonOps_DDRM;
import org.grnbench.job.Job;
import org.grnbench.linalg.Gram;
import org.grnbench.param.Names;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;

/** The whole symmetric matrix of the genes' inner products, newly allocated. */
public final class GramKernel implements Kernel {
  @Override
  public String name() {
    return "gram";
  }

  @Override
  public String summary() {
    return "The inner products of all genes, which every method starts from";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(GENES, SAMPLES);
  }

  @Override
  public List<String> variants() {
    return List.of("packed", "ejml");
  }

  @Override
  public Trial prepare(String variant, Settings settings, long seed) {
    double[][] x = PrecisionMatrixKernel.simulate(settings, seed).byGene();
    return switch (variant) {
      case "packed" ->
          new GramTrial<>(x, () -> Gram.of(x, x[0].length, Job.onThreads(1)), gram -> gram);
      case "ejml" -> {
        DMatrixRMaj bySample = CommonOps_DDRM.transpose(new DMatrixRMaj(x), null);
        yield new GramTrial<>(
            x,
            () -> CommonOps_DDRM.multInner(bySample, new DMatrixRMaj(x.length, x.length)),
            DMatrixRMaj::get2DData);
      }
      default -> throw Names.unknown("variant", variant, variants());
    };
  }

  record GramTrial<T>(double[][] x, Supplier<T> product, Function<T, double[][]> toRows)
      implements Trial {
    @Override
    public Object run() {
      return product.get();
    }

    /** Checks every row's sum, which is that gene's inner product with the sum of all genes. */
    @Override
    public void verify() {
      double[][] gram = toRows.apply(product.get());
      double[] total = new double[x[0].length];
      for (double[] gene : x) {
        for (int s = 0; s < total.length; s++) {
          total[s] += gene[s];
        }
      }
      for (int i = 0; i < x.length; i++) {
        double difference = 0;
        for (double entry : gram[i]) {
          difference += entry;
        }
        for (int s = 0; s < total.length; s++) {
          difference -= x[i][s] * total[s];
        }
        if (!(Math.abs(difference) <= 1e-12 * x.length * total.length)) {
          throw new IllegalStateException("the sum of row " + i + " is off by " + difference);
        }
      }
    }
  }
}
