/** The method interface and its registry, with a subpackage for each family of methods. */
@NullMarked
package org.grnbench.infer;

import org.jspecify.annotations.NullMarked;
