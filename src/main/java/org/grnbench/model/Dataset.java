package org.grnbench.model;

import java.util.List;

/**
 * Expression data with the network behind them, on the same genes.
 *
 * @param notes what a user should know about how they were made, a sentence each
 */
public record Dataset(Expression data, Network truth, List<String> notes) {}
