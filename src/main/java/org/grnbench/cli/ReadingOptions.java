package org.grnbench.cli;

import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import org.grnbench.io.ReadOptions;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options on how to read and clean expression files. {@link ReadOptions} checks the values. */
final class ReadingOptions {
  private final Map<String, String> given = new LinkedHashMap<>();

  @Option(
      names = "--times",
      paramLabel = "FILE",
      description = "The samples' times: PseudoTime.csv, chip_features or a sample sheet.")
  @Nullable Path times;

  @Option(
      names = "--genes-in",
      paramLabel = "WHERE",
      description = "rows or columns, if the file does not show it.")
  void genesIn(String value) {
    given.put("genes-in", value);
  }

  @Option(
      names = "--header",
      paramLabel = "ANSWER",
      description = "yes or no: whether a first row of numbers holds names.")
  void header(String value) {
    given.put("header", value);
  }

  @Option(
      names = "--decimal",
      paramLabel = "MARK",
      description = "point or comma, if the numbers do not show it.")
  void decimal(String value) {
    given.put("decimal", value);
  }

  @Option(
      names = "--sheet",
      paramLabel = "NAME",
      description = "The worksheet (default: the first with a table).")
  void sheet(String value) {
    given.put("sheet", value);
  }

  @Option(
      names = "--missing",
      paramLabel = "RULE",
      description = "Missing values: refuse (default), drop-genes, drop-samples or mean.")
  void missing(String value) {
    given.put("missing", value);
  }

  @Option(
      names = "--repeated",
      paramLabel = "RULE",
      description = "Repeated gene names: refuse (default), mean, sum or rename.")
  void repeated(String value) {
    given.put("repeated", value);
  }

  @Option(
      names = "--transform",
      paramLabel = "KIND",
      description = "none (default), log2, log1p or normal-scores.")
  void transform(String value) {
    given.put("transform", value);
  }

  @Option(names = "--top", paramLabel = "N", description = "Keep the N most variable genes.")
  void top(String value) {
    given.put("top", value);
  }

  ReadOptions options() {
    return ReadOptions.of(given).withTimes(times);
  }
}
