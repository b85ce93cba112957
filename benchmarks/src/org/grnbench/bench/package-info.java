/** Timing under JMH: the harness, and the kernels with their variants and rivals. */
@NullMarked
package org.grnbench.bench;

import org.jspecify.annotations.NullMarked;
