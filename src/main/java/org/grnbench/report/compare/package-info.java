/** What changed between two result folders. */
@NullMarked
package org.grnbench.report.compare;

import org.jspecify.annotations.NullMarked;
