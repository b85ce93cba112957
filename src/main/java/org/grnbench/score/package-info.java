/** Measures an inferred network against a known one. */
@NullMarked
package org.grnbench.score;

import org.jspecify.annotations.NullMarked;
