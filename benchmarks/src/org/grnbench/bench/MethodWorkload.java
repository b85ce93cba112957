package org.grnbench.bench;

import java.io.Serializable;
import java.util.List;
import java.util.Map;
import org.grnbench.infer.Estimate;
import org.grnbench.infer.Method;
import org.grnbench.infer.Methods;
import org.grnbench.infer.Problem;
import org.grnbench.model.Expression;
import org.grnbench.model.Genes;
import org.grnbench.model.Network;
import org.grnbench.param.Settings;

/** A method on one problem, which it holds in parts that can be serialised. */
final class MethodWorkload extends Workload {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final List<Map<String, String>> sweep;
  private final int threads;
  private final String label;
  private final List<String> genes;
  private final double[][] byGene;
  private final int[] seriesLengths;
  private final List<Integer> regulators;
  private final List<Integer> hubs;
  private final List<Edge> scaffold;
  private final long seed;

  private record Edge(int source, int target, double weight) implements Serializable {}

  MethodWorkload(String name, List<Settings> sweep, Problem problem, int threads) {
    Expression data = problem.data();
    this.name = name;
    this.sweep = sweep.stream().map(Settings::given).toList();
    this.threads = threads;
    this.label =
        (name + " " + (sweep.size() == 1 ? sweep.get(0) : "sweep of " + sweep.size())).strip()
            + (" on " + data.geneCount() + " genes and " + data.sampleCount() + " samples");
    this.genes = data.genes().names();
    this.byGene = data.byGene();
    this.seriesLengths = data.seriesLengths();
    this.regulators = List.copyOf(problem.regulators());
    this.hubs = List.copyOf(problem.hubs());
    this.scaffold =
        problem.scaffold().stream().map(e -> new Edge(e.source(), e.target(), e.weight())).toList();
    this.seed = problem.seed();
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public int threads() {
    return threads;
  }

  @Override
  Call prepare() {
    Method method = Methods.named(name);
    List<Settings> settings = sweep.stream().map(method::settings).toList();
    Problem problem =
        new Problem(
            new Expression(new Genes(genes), byGene, seriesLengths),
            regulators,
            hubs,
            scaffold.stream().map(e -> new Network.Edge(e.source, e.target, e.weight)).toList(),
            seed);
    return job -> {
      long[] edges = {0};
      method.sweep(
          problem,
          settings,
          job,
          (index, estimate) -> {
            edges[0] += finish(estimate);
            return true;
          });
      return edges;
    };
  }

  /** Counts the edges, so that a method that finds them only when asked is timed doing so. */
  private static long finish(Estimate estimate) {
    return estimate.pairs().selectedCount();
  }
}
