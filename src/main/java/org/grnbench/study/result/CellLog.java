package org.grnbench.study.result;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import com.fasterxml.jackson.core.JacksonException;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Consumer;
import org.grnbench.io.Failures;

/**
 * The append-only log of cells, a JSON object to a line. A line that was cut short or damaged does
 * not parse and is passed over, so its cell is run again.
 */
final class CellLog implements Closeable {
  static final String FILE = "cells.jsonl";
  private static final long SYNC_NANOS = 2_000_000_000L;

  private final Path file;
  private final FileChannel channel;
  private boolean torn;
  private long lastSync = System.nanoTime();

  CellLog(Path folder) throws IOException {
    file = folder.resolve(FILE);
    channel = FileChannel.open(file, CREATE, READ, WRITE);
    channel.position(channel.size());
    ByteBuffer last = ByteBuffer.allocate(1);
    torn = channel.size() > 0 && channel.read(last, channel.size() - 1) == 1 && last.get(0) != '\n';
  }

  /** Hands over each whole record of a folder's log, in the order written. */
  static void read(Path folder, Manifest manifest, Consumer<CellRecord> reader) {
    Path file = folder.resolve(FILE);
    if (!Files.exists(file)) {
      return;
    }
    try (BufferedReader lines =
        new BufferedReader(new InputStreamReader(Files.newInputStream(file), UTF_8), 1 << 16)) {
      for (String line; (line = lines.readLine()) != null; ) {
        CellRecord record;
        try {
          record = Json.MAPPER.readValue(line, CellRecord.class);
        } catch (JacksonException damaged) {
          continue;
        }
        if (record != null && manifest.suite().has(record)) {
          reader.accept(record);
        }
      }
    } catch (IOException e) {
      throw new UncheckedIOException("cannot read " + file + ": " + Failures.reason(e), e);
    }
  }

  /** Hands a record to the operating system at once, and to the disk every few seconds. */
  void append(CellRecord record) {
    try {
      write(Json.MAPPER.writeValueAsString(record));
    } catch (IOException e) {
      throw new UncheckedIOException(
          "cannot write " + file + ": " + Failures.reason(e) + "; the same command will resume", e);
    }
  }

  private synchronized void write(String line) throws IOException {
    ByteBuffer bytes = ByteBuffer.wrap(((torn ? "\n" : "") + line + "\n").getBytes(UTF_8));
    torn = true;
    while (bytes.hasRemaining()) {
      channel.write(bytes);
    }
    torn = false;
    if (System.nanoTime() - lastSync > SYNC_NANOS) {
      channel.force(false);
      lastSync = System.nanoTime();
    }
  }

  @Override
  public void close() throws IOException {
    try (channel) {
      channel.force(false);
    }
  }
}
