package org.grnbench.infer;

import java.util.ArrayList;
import java.util.List;
import java.util.ServiceLoader;
import org.grnbench.param.Names;

/** The registry: every {@link Method} that the class path lists as a service. */
public final class Methods {
  private Methods() {}

  /** Returns the methods that the thread's context class loader sees, plug-ins included. */
  public static List<Method> all() {
    List<Method> methods = new ArrayList<>();
    ServiceLoader.load(Method.class).forEach(methods::add);
    return methods;
  }

  /** Returns the method of that name, or refuses with the nearest one. */
  public static Method named(String name) {
    return Names.find("method", name, all(), Method::name);
  }
}
