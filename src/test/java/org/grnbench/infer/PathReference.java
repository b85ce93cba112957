package org.grnbench.infer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import org.grnbench.Reference;
import org.grnbench.job.Job;

/** Checks a penalty path against the numbers of edges from the authors' packages. */
public final class PathReference {
  private PathReference() {}

  /**
   * Sweeps the grid of the rows of {@code path.csv} that have the label.
   *
   * @param call a call that lacks only the grid's value, such as {@code "space lambda="}
   */
  public static void check(String folder, String label, String call) {
    List<String[]> rows =
        Reference.rows("coexpression/" + folder + "/path.csv").stream()
            .filter(row -> row[0].equals(label))
            .toList();
    Estimate[] fits = new Estimate[rows.size()];
    Fits.method(call)
        .sweep(
            Problem.of(Fits.input(folder)),
            rows.stream().map(row -> Fits.settings(call + row[1])).toList(),
            Job.onThreads(1),
            (index, estimate) -> (fits[index] = estimate) != null);
    assertThat(fits).isNotEmpty();
    for (int k = 0; k < fits.length; k++) {
      long edges = Long.parseLong(rows.get(k)[2]) + Long.parseLong(rows.get(k)[3]);
      assertThat(fits[k].pairs().selectedCount()).isCloseTo(edges, within(1L));
    }
  }
}
