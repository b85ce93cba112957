/** Kernels on {@code double[]}. A dense matrix is an array of rows. Knows nothing of genes. */
@NullMarked
package org.grnbench.linalg;

import org.jspecify.annotations.NullMarked;
