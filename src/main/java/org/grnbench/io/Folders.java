package org.grnbench.io;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** Clears away temporary folders. */
public final class Folders {
  private Folders() {}

  /** Deletes what it can of a folder and its contents. It follows no links. */
  public static void delete(Path folder) {
    File[] children = Files.isSymbolicLink(folder) ? null : folder.toFile().listFiles();
    if (children != null) {
      for (File child : children) {
        delete(child.toPath());
      }
    }
    OutputFile.discard(folder);
  }
}
