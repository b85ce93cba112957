package org.grnbench.report.compare;

/**
 * The smallest changes that count.
 *
 * @param time as a fraction: 0.1 for 10% slower
 * @param accuracy a difference in a metric
 */
public record Thresholds(double time, double accuracy) {}
