package org.grnbench.study.result;

import java.util.List;

/**
 * A suite, as a result folder describes it.
 *
 * @param fingerprint equal for two suites exactly when their cells are
 * @param notes what its reader should know, such as the data that were absent
 * @param cells the number in the whole suite, all shards together
 */
public record Outline(
    String name,
    String title,
    long seed,
    String fingerprint,
    int cells,
    List<String> notes,
    List<Experiment> experiments) {

  /** Says whether a record could be one of this suite's. */
  boolean has(CellRecord record) {
    return record.cell() >= 0
        && record.cell() < cells
        && experiments.stream().anyMatch(each -> each.name().equals(record.point().experiment()));
  }

  public Experiment experiment(String experimentName) {
    return experiments.stream()
        .filter(experiment -> experiment.name().equals(experimentName))
        .findFirst()
        .orElseThrow();
  }
}
