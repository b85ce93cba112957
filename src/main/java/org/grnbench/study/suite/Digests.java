package org.grnbench.study.suite;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Fingerprints. */
final class Digests {
  private Digests() {}

  static MessageDigest sha256() {
    try {
      return MessageDigest.getInstance("SHA-256");
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JVM has SHA-256", e);
    }
  }
}
