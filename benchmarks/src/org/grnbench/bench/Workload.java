package org.grnbench.bench;

import java.io.Serializable;
import java.util.List;
import org.grnbench.infer.Method;
import org.grnbench.infer.Problem;
import org.grnbench.job.Job;
import org.grnbench.param.Names;
import org.grnbench.param.Settings;

/** What {@link Harness} times. It is sent to each fork, which finds its code by name. */
public abstract sealed class Workload implements Serializable
    permits KernelWorkload, MethodWorkload {
  private static final long serialVersionUID = 1L;

  Workload() {}

  /** One variant of a registered kernel, on the input that the settings and the seed give. */
  public static Workload kernel(Kernel kernel, String variant, Settings settings, long seed) {
    Names.find("variant", variant, kernel.variants(), name -> name);
    return new KernelWorkload(kernel.name(), variant, settings, seed);
  }

  /**
   * A registered method, from the data in memory to the finished estimate. With several settings, a
   * call is one {@link Method#sweep} over all of them, such as a penalty path.
   */
  public static Workload method(Method method, List<Settings> sweep, Problem problem, int threads) {
    return new MethodWorkload(method.name(), sweep, problem, threads);
  }

  /** Returns a line that names the code and its input. */
  public abstract String label();

  public abstract int threads();

  /** Makes the input. */
  abstract Call prepare();

  /** The code to time, with its input. */
  interface Call {
    /** Does the work once. It may stop early if the job is cancelled. */
    Object run(Job job);

    default void verify() {}

    default List<Kernel.TracePoint> trace() {
      return List.of();
    }
  }
}
