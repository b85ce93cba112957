/** Value types: expression data, networks and scored pairs. */
@NullMarked
package org.grnbench.model;

import org.jspecify.annotations.NullMarked;
