/** The correlation baseline, and the tools for testing all pairs without holding them. */
@NullMarked
package org.grnbench.infer.correlation;

import org.jspecify.annotations.NullMarked;
