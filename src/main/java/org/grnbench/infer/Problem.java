package org.grnbench.infer;

import java.util.List;
import org.grnbench.model.Expression;
import org.grnbench.model.Network;

/**
 * What a method is given: the data, prior knowledge as indices of their genes, and a seed. A method
 * reads only the priors that it lists in {@link Method#priors}.
 *
 * @param regulators the only genes that may be parents; empty for all
 * @param hubs genes expected to have many edges
 * @param scaffold edges known in advance
 * @param seed the source of all randomness in the method
 */
public record Problem(
    Expression data,
    List<Integer> regulators,
    List<Integer> hubs,
    List<Network.Edge> scaffold,
    long seed) {
  public static final long DEFAULT_SEED = 1;

  /** The kinds of prior knowledge. */
  public enum Prior {
    REGULATORS,
    HUBS,
    SCAFFOLD
  }

  public static Problem of(Expression data) {
    return new Problem(data, List.of(), List.of(), List.of(), DEFAULT_SEED);
  }

  /** Returns the same problem on other values of the same genes. */
  public Problem withData(Expression values) {
    return new Problem(values, regulators, hubs, scaffold, seed);
  }

  public Problem withRegulators(List<Integer> genes) {
    return new Problem(data, List.copyOf(genes), hubs, scaffold, seed);
  }

  public Problem withHubs(List<Integer> genes) {
    return new Problem(data, regulators, List.copyOf(genes), scaffold, seed);
  }

  public Problem withScaffold(List<Network.Edge> edges) {
    return new Problem(data, regulators, hubs, List.copyOf(edges), seed);
  }

  public Problem withSeed(long value) {
    return new Problem(data, regulators, hubs, scaffold, value);
  }
}
