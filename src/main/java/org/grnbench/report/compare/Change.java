package org.grnbench.report.compare;

import org.grnbench.report.Interval;

/**
 * One row of a comparison.
 *
 * @param detail the metric, or a timing's flags
 * @param change new time over old, or new metric less old
 * @param count the fewer of the two numbers of forks, or the pairs of replicates
 */
record Change(
    String name,
    String detail,
    double before,
    double after,
    Interval change,
    int count,
    Verdict verdict) {}
