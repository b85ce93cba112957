/** The path-consistency methods, which prune edges by conditional mutual information. */
@NullMarked
package org.grnbench.infer.cmi;

import org.jspecify.annotations.NullMarked;
