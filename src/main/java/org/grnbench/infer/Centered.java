package org.grnbench.infer;

import java.util.Arrays;
import java.util.List;
import org.grnbench.job.Job;
import org.grnbench.linalg.Gram;
import org.grnbench.linalg.Vectors;
import org.grnbench.model.BadInputException;
import org.grnbench.model.Expression;
import org.grnbench.model.Genes;

/**
 * The data as co-expression methods see them: constant genes left out, and each other gene centred
 * and scaled so that inner products are covariances with divisor n.
 *
 * @param genes the genes that vary
 * @param vectors one per gene; of length 1 when standardised, so that S is the correlation matrix
 * @param original each gene's index in the data that it came from
 */
public record Centered(Genes genes, double[][] vectors, int samples, int[] original) {
  /** Unstandardised methods multiply variances together, so they need a narrow range of scales. */
  private static final double MOST_DEVIATION = 1e30;

  public static Centered of(Expression data, boolean standardize) {
    int n = data.sampleCount();
    if (n < 3) {
      throw new BadInputException("co-expression methods need at least 3 samples, not " + n);
    }
    double[][] vectors = new double[data.geneCount()][];
    int[] original = new int[data.geneCount()];
    int kept = 0;
    for (int g = 0; g < data.geneCount(); g++) {
      double[] x = data.byGene()[g].clone();
      double length = Vectors.center(x, n);
      if (length > 0) {
        if (!standardize) {
          requireModerate(data.genes().name(g), length / Math.sqrt(n));
        }
        Vectors.scale(1 / (standardize ? length : Math.sqrt(n)), x, n);
        vectors[kept] = x;
        original[kept++] = g;
      }
    }
    original = Arrays.copyOf(original, kept);
    Genes genes =
        kept == data.geneCount()
            ? data.genes()
            : new Genes(Arrays.stream(original).mapToObj(data.genes()::name).toList());
    return new Centered(genes, Arrays.copyOf(vectors, kept), n, original);
  }

  public int size() {
    return vectors.length;
  }

  /** Returns the covariance matrix S, newly made. */
  public double[][] covariance(Job job) {
    return Gram.of(vectors, samples, job);
  }

  /** Returns the diagonal of S. */
  public double[] variances() {
    double[] variances = new double[size()];
    Arrays.setAll(variances, g -> Vectors.dot(vectors[g], vectors[g], samples));
    return variances;
  }

  /** Returns the factor that turns a correlation into a typical covariance. */
  public double meanVariance() {
    return Arrays.stream(variances()).average().orElse(1);
  }

  /** Marks which of these genes are in a list of indices into the original data. */
  public boolean[] marks(List<Integer> originalIndices) {
    boolean[] marks = new boolean[size()];
    for (int index : originalIndices) {
      int g = Arrays.binarySearch(original, index);
      if (g >= 0) {
        marks[g] = true;
      }
    }
    return marks;
  }

  private static void requireModerate(String gene, double deviation) {
    if (deviation > MOST_DEVIATION || deviation < 1 / MOST_DEVIATION) {
      throw new BadInputException(
          "standardize=false needs standard deviations from 1e-30 to 1e30, and that of gene '"
              + gene
              + "' is outside them; rescale the data");
    }
  }
}
