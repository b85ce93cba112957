package org.grnbench.io;

import java.util.Objects;

/** The product's version. */
public final class Version {
  private Version() {}

  /** Returns the version in the jar's manifest, or "unpackaged" when not run from a jar. */
  public static String current() {
    return Objects.requireNonNullElse(
        Version.class.getPackage().getImplementationVersion(), "unpackaged");
  }
}
