package org.grnbench.study.result;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.Closeable;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.grnbench.io.OutputFile;
import org.grnbench.model.BadInputException;
import org.jspecify.annotations.Nullable;

/** A result folder that this process alone may add to, until it closes the folder or dies. */
public final class ResultFolder implements Closeable {
  private static final String LOCK = ".lock";

  private final Path path;
  private final FileChannel lock;
  private final Manifest manifest;
  private final CellLog log;
  private final LatestCells cells;

  private ResultFolder(Path path, FileChannel lock, Manifest wanted) throws IOException {
    this.path = path;
    this.lock = lock;
    manifest = manifestFor(path, wanted);
    manifest.write(path);
    cells = LatestCells.read(path, manifest);
    log = new CellLog(path);
  }

  /** Starts a folder or resumes it. One that cannot be used is refused and left untouched. */
  public static ResultFolder open(Path path, Manifest wanted) throws IOException {
    check(path, wanted);
    FileChannel lock = FileChannel.open(Files.createDirectories(path).resolve(LOCK), CREATE, WRITE);
    try {
      if (!take(lock)) {
        throw new BadInputException(
            path + " is in use by another run; wait for it, or choose another folder");
      }
      return new ResultFolder(path, lock, wanted);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /** Refuses a path that could not take the results of this suite, and changes nothing. */
  public static void check(Path path, Manifest wanted) {
    manifestFor(path, wanted);
    OutputFile.check(path.resolve(Manifest.FILE), List.of());
  }

  /** Adds to {@code out} the cells that it lacks, or has not done, from folders of one suite. */
  public static ResultFolder merge(List<Path> folders, Path out) throws IOException {
    Manifest all = Manifest.read(folders.get(0));
    for (Path folder : folders) {
      Manifest next = Manifest.read(folder);
      next.requireSameSuite(folder, all);
      all = all.continuedBy(next);
    }
    ResultFolder merged = open(out, all);
    try {
      for (Path folder : folders) {
        Results.read(folder).cells().stream().filter(merged::lacks).forEach(merged::add);
      }
      return merged;
    } catch (RuntimeException e) {
      merged.close();
      throw e;
    }
  }

  public Manifest manifest() {
    return manifest;
  }

  /** Returns how a cell ended, or null if it has no record. */
  public @Nullable Status status(int cell) {
    return cells.status(cell);
  }

  /** Stores a cell. Any thread may call this. */
  public void add(CellRecord record) {
    log.append(record);
    cells.put(record);
  }

  /** Brings the tables up to date with the log, and returns what they hold. */
  public Results writeTables() throws IOException {
    Results results = new Results(manifest, cells.inOrder());
    ResultTables.write(results, path);
    return results;
  }

  @Override
  public void close() throws IOException {
    try (lock) {
      log.close();
    }
  }

  private boolean lacks(CellRecord record) {
    Status had = status(record.cell());
    return had == null || (had != Status.DONE && record.status() == Status.DONE);
  }

  private static boolean take(FileChannel lock) throws IOException {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisProcess) {
      return false;
    }
  }

  /** Refuses a folder with no manifest if results would replace a file in it. */
  static void requireNothingToLose(Path path) {
    List<String> names = new ArrayList<>(ResultTables.FILES);
    names.addAll(List.of(CellLog.FILE, "report.html", "timing-table.md", "timing-table.tex"));
    for (String name : names) {
      if (Files.exists(path.resolve(name))) {
        throw new BadInputException(
            path + " is not a result folder, and its " + name + " would be lost; choose another");
      }
    }
  }

  private static Manifest manifestFor(Path path, Manifest wanted) {
    if (!Files.exists(path.resolve(Manifest.FILE))) {
      requireNothingToLose(path);
      return wanted;
    }
    Manifest found = Manifest.read(path);
    found.requireSameSuite(path, wanted);
    ResultTables.refuseExport(path);
    return found.continuedBy(wanted);
  }
}
