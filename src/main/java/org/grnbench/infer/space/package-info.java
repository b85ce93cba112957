/** SPACE and ESPACE: sparse partial correlations by one joint regression. */
@NullMarked
package org.grnbench.infer.space;

import org.jspecify.annotations.NullMarked;
