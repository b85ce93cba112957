/** Gibbs samplers of the precision matrix: the Bayesian graphical lasso and spike-and-slab. */
@NullMarked
package org.grnbench.infer.bayes;

import org.jspecify.annotations.NullMarked;
