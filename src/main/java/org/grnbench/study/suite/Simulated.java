package org.grnbench.study.suite;

import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.IntStream;
import org.grnbench.infer.Problem;
import org.grnbench.model.Dataset;
import org.grnbench.model.Network;
import org.grnbench.param.Parameter;
import org.grnbench.param.Settings;
import org.grnbench.score.Scorer;
import org.grnbench.simulate.Generator;
import org.grnbench.study.result.Choice;

/** Sources of simulated data. */
final class Simulated {
  static final Parameter<Integer> HUBS = Parameter.integer("hubs", 0, 0, Generator.MOST_GENES, "");

  private Simulated() {}

  /** Returns a source whose methods are told that the {@code hubs} busiest genes are hubs. */
  static Source source(Choice choice, Generator generator, Settings settings, int hubs) {
    Generator.Shape shape = generator.shape(settings);
    return new Source(
        choice,
        shape.genes(),
        shape.samples(),
        identity(generator, settings),
        Source.ENDLESS,
        true,
        (copy, seed) -> input(generator.generate(settings, seed), hubs));
  }

  /** Returns the values that are not defaults, so that how they were typed changes no data. */
  private static String identity(Generator generator, Settings settings) {
    StringJoiner text = new StringJoiner(" ").add(generator.name());
    for (Parameter<?> parameter : generator.parameters()) {
      Object value = settings.get(parameter);
      if (!value.equals(parameter.parse(parameter.defaultText()))) {
        text.add(parameter.name() + "=" + value);
      }
    }
    return text.toString();
  }

  private static Source.Input input(Dataset dataset, int hubs) {
    Problem problem = Problem.of(dataset.data()).withHubs(busiest(dataset.truth(), hubs));
    return new Source.Input(problem, new Scorer(dataset.truth()));
  }

  private static List<Integer> busiest(Network network, int count) {
    if (count == 0) {
      return List.of();
    }
    int[] degrees = new int[network.genes().size()];
    for (Network.Edge edge : network.edges()) {
      degrees[edge.source()]++;
      degrees[edge.target()]++;
    }
    return IntStream.range(0, degrees.length)
        .boxed()
        .sorted(Comparator.comparingInt(gene -> -degrees[gene]))
        .limit(count)
        .toList();
  }
}
