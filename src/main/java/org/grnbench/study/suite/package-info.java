/** Reads a suite file, checks it, and expands it into cells. */
@NullMarked
package org.grnbench.study.suite;

import org.jspecify.annotations.NullMarked;
