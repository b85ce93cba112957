/** How a computation runs: its threads, time limit, cancellation, progress and seeds. */
@NullMarked
package org.grnbench.job;

import org.jspecify.annotations.NullMarked;
