package org.grnbench.report.compare;

import org.grnbench.report.DataTable.Tone;

/** What became of one row, the worst first. */
enum Verdict {
  BROKEN("no longer finishes", Tone.WARNING),
  SLOWER("slower", Tone.WARNING),
  WORSE("worse", Tone.WARNING),
  MENDED("now finishes", Tone.BEST),
  FASTER("faster", Tone.BEST),
  BETTER("better", Tone.BEST),
  UNCLEAR("unclear", Tone.PLAIN),
  SAME("no change", Tone.MUTED);

  final String words;
  final Tone tone;

  Verdict(String words, Tone tone) {
    this.words = words;
    this.tone = tone;
  }

  boolean regression() {
    return tone == Tone.WARNING;
  }
}
