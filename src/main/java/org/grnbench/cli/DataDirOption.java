package org.grnbench.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.grnbench.model.BadInputException;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The {@code --data-dir} option. */
final class DataDirOption {
  @Option(
      names = "--data-dir",
      paramLabel = "DIR",
      defaultValue = "${env:GRNBENCH_DATA}",
      description = "A folder of published data, searched before the cache (or set GRNBENCH_DATA).")
  private @Nullable Path folder;

  Optional<Path> folder() {
    if (folder == null || folder.toString().isEmpty()) {
      return Optional.empty();
    }
    if (!Files.isDirectory(folder)) {
      throw new BadInputException(
          "there is no folder " + folder + " (from --data-dir or GRNBENCH_DATA)");
    }
    return Optional.of(folder);
  }
}
