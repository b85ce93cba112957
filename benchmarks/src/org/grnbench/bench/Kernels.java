package org.grnbench.bench;

import java.util.List;
import java.util.ServiceLoader;
import org.grnbench.param.Names;

/** The registry: every {@link Kernel} that the class path lists as a service. */
public final class Kernels {
  private Kernels() {}

  public static List<Kernel> all() {
    return ServiceLoader.load(Kernel.class).stream().map(ServiceLoader.Provider::get).toList();
  }

  /** Returns the kernel of that name, or refuses with the nearest one. */
  public static Kernel named(String name) {
    return Names.find("kernel", name, all(), Kernel::name);
  }
}
