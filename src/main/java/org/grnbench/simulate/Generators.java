package org.grnbench.simulate;

import java.util.List;
import org.grnbench.param.Names;

/** The generators that users choose by name. */
public final class Generators {
  private Generators() {}

  public static List<Generator> all() {
    return List.of(new LinearGenerator(), new GgmGenerator());
  }

  /** Returns the generator of that name, or refuses with the nearest one. */
  public static Generator named(String name) {
    return Names.find("generator", name, all(), Generator::name);
  }
}
