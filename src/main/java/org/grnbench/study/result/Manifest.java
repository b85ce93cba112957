package org.grnbench.study.result;

import com.fasterxml.jackson.core.JacksonException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.grnbench.bench.Build;
import org.grnbench.bench.Machine;
import org.grnbench.io.Failures;
import org.grnbench.io.OutputFile;
import org.grnbench.model.BadInputException;

/**
 * What a result folder holds and where it came from.
 *
 * @param format the version of the folder's format
 * @param version the product's version when the folder was started, with its {@code commit}
 * @param machines each machine that has added to it
 */
public record Manifest(
    int format, String version, String commit, int threads, List<Machine> machines, Outline suite) {
  public static final int FORMAT = 1;
  static final String FILE = "manifest.json";

  /** Returns the manifest of a run that starts here and now. */
  public static Manifest of(Outline suite, int threads) {
    Build build = Build.current();
    return new Manifest(
        FORMAT, build.version(), build.commit(), threads, List.of(Machine.current()), suite);
  }

  /** Reads a folder's manifest, or refuses a folder that has none that this version knows. */
  public static Manifest read(Path folder) {
    Path file = folder.resolve(FILE);
    if (!Files.isRegularFile(file)) {
      throw new BadInputException(folder + " is not a result folder: it has no " + FILE);
    }
    try {
      JsonNode tree = Json.MAPPER.readTree(file.toFile());
      int format = tree.path("format").asInt();
      if (format > FORMAT) {
        throw new BadInputException(
            folder
                + " has result format "
                + format
                + ", and this grnbench reads up to "
                + FORMAT
                + "; use a newer grnbench");
      }
      if (format < 1) {
        throw new BadInputException(file + " is not the manifest of a result folder");
      }
      return Json.MAPPER.treeToValue(tree, Manifest.class);
    } catch (JacksonException e) {
      throw new BadInputException(file + " is damaged", e);
    } catch (IOException e) {
      throw new BadInputException("cannot read " + file + ": " + Failures.reason(e), e);
    }
  }

  void write(Path folder) {
    OutputFile.write(folder.resolve(FILE), out -> out.write(Json.indented(this)));
  }

  /** Returns the manifest once a later run has added to the folder. */
  Manifest continuedBy(Manifest later) {
    List<Machine> all =
        Stream.concat(machines.stream(), later.machines.stream()).distinct().toList();
    return new Manifest(FORMAT, version, commit, threads, all, later.suite);
  }

  /** Refuses the folder that has this manifest, unless it holds the same suite as the other. */
  void requireSameSuite(Path folder, Manifest other) {
    if (!suite.fingerprint().equals(other.suite.fingerprint())) {
      throw new BadInputException(
          folder
              + " holds the results of a different suite ("
              + (suite.name().equals(other.suite.name())
                  ? "'" + suite.name() + "' with another seed, or other settings, data or code"
                  : "'" + suite.name() + "', not '" + other.suite.name() + "'")
              + "); choose another folder");
    }
  }
}
