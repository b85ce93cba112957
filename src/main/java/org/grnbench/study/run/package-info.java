/** Runs a suite's cells, splits them into shards, and estimates their cost. */
@NullMarked
package org.grnbench.study.run;

import org.jspecify.annotations.NullMarked;
