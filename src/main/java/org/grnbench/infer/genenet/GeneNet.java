package org.grnbench.infer.genenet;

import java.util.ArrayList;
import java.util.List;
import org.grnbench.infer.Centered;
import org.grnbench.infer.CoexpressionMethod;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Problem;
import org.grnbench.infer.correlation.PairHistogram;
import org.grnbench.infer.correlation.PairProducts;
import org.grnbench.infer.correlation.TestedPairs;
import org.grnbench.job.Job;
import org.grnbench.model.Genes;
import org.grnbench.model.Table;
import org.grnbench.param.Parameter;
import org.grnbench.param.Range;
import org.grnbench.param.Settings;

/**
 * GeneNet (Schaefer and Strimmer 2005), with the edge test of Strimmer (2008). Pairs are ranked by
 * their absolute partial correlation. The GeNeCK study ranks by 1 - lfdr, on which most pairs tie.
 */
public final class GeneNet extends CoexpressionMethod {
  private static final Parameter<Double> FDR =
      Parameter.number(
          "fdr", "0.5", Range.above(0).atMost(1), "Largest local false discovery rate of an edge.");

  private static final int FEWEST_RELIABLE_PAIRS = 200;

  @Override
  public String name() {
    return "genenet";
  }

  @Override
  public String summary() {
    return "Shrunken partial correlations, tested by their local false discovery rate.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(FDR, STANDARDIZE);
  }

  @Override
  public long bytesNeeded(int genes, int samples, Settings settings) {
    int size = Math.min(genes, samples);
    return 8L * (3L * size * size + 2L * genes * samples) + PairProducts.bytesNeeded(genes, size);
  }

  @Override
  protected boolean standardizes(Settings settings) {
    return true;
  }

  @Override
  protected void fit(
      Centered data, Problem problem, List<Settings> sweep, Job job, Receiver receiver) {
    Shrinkage shrinkage = Shrinkage.of(data.vectors(), data.samples(), job);
    PairProducts pcor = new PairProducts(shrinkage.vectors(), job);
    PairHistogram magnitudes = PairHistogram.ofMagnitudes(pcor, job);
    NullModel model = NullModel.fit(pcor, magnitudes, job);
    for (int index = 0; index < sweep.size(); index++) {
      LocalFdr test = new LocalFdr(model, magnitudes, sweep.get(index).get(FDR));
      TestedPairs pairs =
          new TestedPairs(data.genes(), pcor, shrinkage.sign(), test::pValue, test.threshold());
      Estimate estimate =
          Estimate.of(pairs)
              .withFigure("shrinkage", shrinkage.intensity())
              .withFigure("kappa", model.kappa())
              .withFigure("eta0", model.eta0())
              .withDetails(
                  new Table(
                      List.of("gene1", "gene2", "pcor", "p_value", "q_value", "lfdr"),
                      () -> rows(pairs, test).iterator()));
      if (shrinkage.intensity() == 1) {
        estimate =
            estimate.withNote("The correlations are no larger than noise, so all shrink to zero.");
      } else if (pcor.pairs() < FEWEST_RELIABLE_PAIRS) {
        estimate = estimate.withNote("With under 200 pairs the edge test is unreliable.");
      }
      if (!receiver.accept(index, estimate)) {
        return;
      }
    }
  }

  private static List<List<Object>> rows(TestedPairs pairs, LocalFdr test) {
    Genes genes = pairs.genes();
    List<List<Object>> rows = new ArrayList<>();
    pairs.forEachSelected(
        (i, j, score, pcor, p, selected) ->
            rows.add(List.of(genes.name(i), genes.name(j), pcor, p, test.qValue(p), test.rate(p))));
    return rows;
  }
}
