/** Spreads a suite's shards over a Slurm cluster. */
@NullMarked
package org.grnbench.study.slurm;

import org.jspecify.annotations.NullMarked;
