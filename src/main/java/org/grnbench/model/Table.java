package org.grnbench.model;

import java.util.List;

/**
 * Named columns and rows of cells, for writing out. A cell is a {@link String}, a {@link Number}
 * (NaN for an empty one) or a {@link Boolean}. Rows may be made as they are read.
 */
public record Table(List<String> columns, Iterable<List<Object>> rows) {}
