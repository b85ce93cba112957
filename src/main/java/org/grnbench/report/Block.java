package org.grnbench.report;

import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;

/** One part of a section. The page's script has a function for each kind, under the same name. */
@JsonTypeInfo(use = JsonTypeInfo.Id.SIMPLE_NAME, property = "kind")
public sealed interface Block permits Block.Note, Block.Menu, DataTable, Chart, NetworkView {

  /** A paragraph, set off from the rest if it is a warning. */
  record Note(String text, boolean warning) implements Block {
    public static Note plain(String text) {
      return new Note(text, false);
    }

    public static Note warn(String text) {
      return new Note(text, true);
    }
  }

  /** Alternatives of which the reader sees one at a time, picked from a menu. */
  record Menu(String label, List<Option> options) implements Block {}

  /** An entry in the menu of a {@link Menu}. */
  record Option(String name, List<Block> blocks) {}
}
