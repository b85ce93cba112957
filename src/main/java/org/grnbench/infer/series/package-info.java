/** Directed networks from time series, by sparse regression of each gene on the others' past. */
@NullMarked
package org.grnbench.infer.series;

import org.jspecify.annotations.NullMarked;
