package org.grnbench.bench;

import java.util.List;
import org.grnbench.param.Configurable;
import org.grnbench.param.Settings;

/**
 * A numerical job with several ways to do it, which all meet the same input. Its parameters size
 * that input and always include {@code genes}. It is listed in {@code META-INF/services}.
 */
public interface Kernel extends Configurable {
  /** Returns the names of the variants: the product's default first, other libraries last. */
  List<String> variants();

  /**
   * Makes the input from the settings and the seed alone, and readies one variant to work on it.
   */
  Trial prepare(String variant, Settings settings, long seed);

  /** One variant with its input. */
  interface Trial {
    /** Does the job once, on one thread, keeping nothing from earlier calls but scratch space. */
    Object run();

    /**
     * Does the job and checks the answer by another route.
     *
     * @throws IllegalStateException if it is wrong
     */
    void verify();

    /** Does the job and returns its error after each iteration, if it has iterations. */
    default List<TracePoint> trace() {
      return List.of();
    }
  }

  /** The error reached after some time, which leaves out the time spent measuring errors. */
  record TracePoint(double seconds, double error) {}
}
