package org.grnbench.param;

import java.util.List;
import java.util.Map;

/** Something that users choose by name and configure: a method, a generator or a kernel. */
public interface Configurable {
  String name();

  /** Returns one line on what it does. */
  String summary();

  List<Parameter<?>> parameters();

  /** Refuses a combination of values that are each allowed alone. */
  default void check(Settings settings) {}

  /** Turns a user's texts into settings, or refuses them with the cause. */
  default Settings settings(Map<String, String> given) {
    Settings settings = new Settings(parameters(), given);
    check(settings);
    return settings;
  }
}
