/** GeneNet: shrunken partial correlations, tested by their local false discovery rate. */
@NullMarked
package org.grnbench.infer.genenet;

import org.jspecify.annotations.NullMarked;
