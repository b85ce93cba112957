package org.grnbench;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.grnbench.model.Expression;
import org.grnbench.model.Genes;

/** Reads the tests' reference files, without the product's readers. */
public final class Reference {
  private Reference() {}

  /** Returns a file under {@code src/test/resources/reference}. */
  public static Path path(String name) {
    return Path.of("src/test/resources/reference", name);
  }

  /** Returns a file of the published data, or skips the test when they are absent. */
  public static Path published(String name) {
    String folder = System.getenv("GRNBENCH_DATA");
    assumeTrue(
        folder != null && Files.exists(Path.of(folder, name)),
        "needs " + name + " in the folder of published data that GRNBENCH_DATA names");
    return Path.of(folder, name);
  }

  /** Returns the fields of each line after the header. */
  public static List<String[]> rows(String name) {
    return lines(name).stream().skip(1).map(line -> line.split(",", -1)).toList();
  }

  /** Reads a table with a header of genes and a row for each sample. */
  public static Expression expression(String name) {
    double[][] samples =
        rows(name).stream()
            .map(row -> Arrays.stream(row).mapToDouble(Double::parseDouble).toArray())
            .toArray(double[][]::new);
    return Expression.ofSamples(new Genes(List.of(lines(name).get(0).split(",", -1))), samples);
  }

  /** Returns a named value of a co-expression case, such as "p17-n100". */
  public static double scalar(String folder, String name) {
    return rows("coexpression/" + folder + "/scalars.csv").stream()
        .filter(row -> row[0].equals(name))
        .mapToDouble(row -> Double.parseDouble(row[1]))
        .findFirst()
        .orElseThrow();
  }

  private static List<String> lines(String name) {
    try {
      return Files.readAllLines(path(name));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
