package org.grnbench.bench;

import java.util.ResourceBundle;

/**
 * Which grnbench this is. Either part is "unknown" if the build could not tell.
 *
 * @param commit ends in "-dirty" if the files differed from it
 */
public record Build(String version, String commit) {
  public static Build current() {
    ResourceBundle stamp = ResourceBundle.getBundle("org.grnbench.bench.stamp");
    return new Build(known(stamp.getString("version")), known(stamp.getString("commit")));
  }

  /** Maven leaves a placeholder as it is when it has no value for it. */
  private static String known(String value) {
    return value.startsWith("${") ? "unknown" : value;
  }
}
