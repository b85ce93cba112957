/** Ensemble-based network aggregation of any other methods. */
@NullMarked
package org.grnbench.infer.ena;

import org.jspecify.annotations.NullMarked;
