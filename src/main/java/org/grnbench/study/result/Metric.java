package org.grnbench.study.result;

import java.util.Locale;

/** What an accuracy experiment can measure. Larger is better. */
public enum Metric {
  SENSITIVITY("Sensitivity"),
  PRECISION("Precision"),
  ACCURACY("Accuracy"),
  F_MEASURE("F-measure"),
  AUROC("Area under the ROC curve"),
  AVERAGE_PRECISION("Average precision");

  private final String title;

  Metric(String title) {
    this.title = title;
  }

  public String title() {
    return title;
  }

  /** Returns its name in suite files and tables, such as {@code f_measure}. */
  public String column() {
    return name().toLowerCase(Locale.ROOT);
  }

  /** Says whether it judges the ranking of all pairs, where the others judge the selected ones. */
  public boolean ranks() {
    return this == AUROC || this == AVERAGE_PRECISION;
  }
}
