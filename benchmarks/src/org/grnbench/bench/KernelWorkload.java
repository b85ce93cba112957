package org.grnbench.bench;

import java.util.List;
import java.util.Map;
import org.grnbench.job.Job;
import org.grnbench.param.Settings;

/** One variant of a kernel. */
final class KernelWorkload extends Workload {
  private static final long serialVersionUID = 1L;

  private final String name;
  private final String variant;
  private final Map<String, String> given;
  private final long seed;
  private final String label;

  KernelWorkload(String name, String variant, Settings settings, long seed) {
    this.name = name;
    this.variant = variant;
    this.given = settings.given();
    this.seed = seed;
    this.label = (name + " " + variant + " " + settings).strip();
  }

  @Override
  public String label() {
    return label;
  }

  @Override
  public int threads() {
    return 1;
  }

  @Override
  Call prepare() {
    Kernel kernel = Kernels.named(name);
    Kernel.Trial trial = kernel.prepare(variant, kernel.settings(given), seed);
    return new Call() {
      @Override
      public Object run(Job job) {
        return trial.run();
      }

      @Override
      public void verify() {
        trial.verify();
      }

      @Override
      public List<Kernel.TracePoint> trace() {
        return trial.trace();
      }
    };
  }
}
