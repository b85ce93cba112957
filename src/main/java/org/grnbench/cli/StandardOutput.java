package org.grnbench.cli;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import org.grnbench.io.Failures;

/** Stops a command when its output fails, which a {@code PrintWriter} alone would hide. */
final class StandardOutput extends Writer {
  private final Writer out;

  StandardOutput(Writer out) {
    this.out = out;
  }

  @Override
  public void write(char[] text, int from, int length) {
    try {
      out.write(text, from, length);
      out.flush();
    } catch (IOException e) {
      throw new UncheckedIOException("cannot write standard output: " + Failures.reason(e), e);
    }
  }

  @Override
  public void flush() {}

  @Override
  public void close() {}
}
