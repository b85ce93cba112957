package org.grnbench.infer.penalty;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.grnbench.infer.Estimate;
import org.grnbench.model.Table;

/**
 * The penalties that a rule searches, evenly spaced in the logarithm from the smallest that gives
 * no edge down to a tenth of it, and the record of what the rule saw at each.
 */
final class PenaltyGrid {
  static final int SIZE = 20;

  private final String name;
  private final String rule;
  private final double largest;
  private final List<Visit> visits = new ArrayList<>();

  private record Visit(long edges, double criterion, boolean converged) {}

  /** {@code name} is the penalty's parameter. */
  PenaltyGrid(String name, String rule, double largest) {
    this.name = name;
    this.rule = rule;
    this.largest = Math.max(largest, 1e-100); // exactly uncorrelated genes still need a penalty
  }

  double penalty(int step) {
    return largest * Math.pow(0.1, step / (SIZE - 1.0));
  }

  /** Records the fit at the next step. */
  void add(Estimate fit, double criterion) {
    visits.add(new Visit(fit.pairs().selectedCount(), criterion, fit.converged()));
  }

  /** Returns the fit at the chosen step, with the record as its details. */
  Estimate choose(int chosen, Estimate fit, String criterion) {
    List<List<Object>> rows = new ArrayList<>();
    for (int step = 0; step < visits.size(); step++) {
      Visit visit = visits.get(step);
      rows.add(
          List.of(penalty(step), visit.edges, visit.criterion, visit.converged, step == chosen));
    }
    Table table = new Table(List.of(name, "edges", criterion, "converged", "chosen"), rows);
    Estimate result = fit.withFigure(name, penalty(chosen)).withDetails(table);
    if (chosen == 0 || chosen == SIZE - 1) {
      String end =
          chosen == 0
              ? "largest penalty of its grid, which leaves no edge"
              : "smallest penalty of its grid, so a smaller one may be better still";
      return result.withNote(
          rule
              + " chose the "
              + end
              + ". Edges and "
              + criterion
              + " at each "
              + name
              + ": "
              + summary()
              + ".");
    }
    return result;
  }

  private String summary() {
    List<String> parts = new ArrayList<>();
    for (int step = 0; step < visits.size(); step++) {
      Visit visit = visits.get(step);
      parts.add(
          String.format(
              Locale.ROOT, "%.3g: %d, %.5g", penalty(step), visit.edges, visit.criterion));
    }
    return String.join("; ", parts);
  }
}
