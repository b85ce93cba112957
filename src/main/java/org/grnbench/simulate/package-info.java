/** Generators of networks and of expression data on them. */
@NullMarked
package org.grnbench.simulate;

import org.jspecify.annotations.NullMarked;
