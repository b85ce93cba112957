/** The graphical lasso, its hub and scale-free forms, and its solvers. */
@NullMarked
package org.grnbench.infer.glasso;

import org.jspecify.annotations.NullMarked;
