/** Neighbourhood selection: one lasso regression for each gene. */
@NullMarked
package org.grnbench.infer.ns;

import org.jspecify.annotations.NullMarked;
