package example;

import java.util.Arrays;
import java.util.List;
import org.grnbench.infer.Centered;
import org.grnbench.infer.CoexpressionMethod;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Problem;
import org.grnbench.job.Job;
import org.grnbench.model.PairList;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;

/** Joins two genes when each is among the other's k strongest correlations. */
public final class BestPartners extends CoexpressionMethod {
  private static final Parameter<Integer> K =
      Parameter.integer("k", 2, 1, 1000, "The partners that each gene may choose.");

  @Override
  public String name() {
    return "best-partners";
  }

  @Override
  public String summary() {
    return "Pairs of genes that are among each other's strongest correlations.";
  }

  @Override
  public List<Parameter<?>> parameters() {
    return List.of(K, STANDARDIZE);
  }

  @Override
  protected void fit(
      Centered data, Problem problem, List<Settings> sweep, Job job, Receiver receiver) {
    double[][] r = data.covariance(job);
    for (int index = 0; index < sweep.size(); index++) {
      int k = Math.min(sweep.get(index).get(K), data.size() - 1);
      double[] bar = new double[data.size()];
      PairList pairs = new PairList(data.genes(), false);
      for (int i = 0; i < data.size(); i++) {
        job.check();
        r[i][i] = 0;
        bar[i] = Arrays.stream(r[i]).map(Math::abs).sorted().toArray()[data.size() - k];
        for (int j = 0; j < i; j++) {
          double score = Math.abs(r[i][j]);
          pairs.add(j, i, score, r[i][j], Double.NaN, score >= Math.max(bar[i], bar[j]));
        }
      }
      if (!receiver.accept(index, Estimate.of(pairs))) {
        return;
      }
    }
  }
}
