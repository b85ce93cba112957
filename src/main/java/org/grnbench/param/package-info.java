/** Declared parameters, and the checked settings made from a user's text. */
@NullMarked
package org.grnbench.param;

import org.jspecify.annotations.NullMarked;
