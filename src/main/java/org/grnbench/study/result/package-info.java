/** The result folder: its records, and the code that writes, reads and merges it. */
@NullMarked
package org.grnbench.study.result;

import org.jspecify.annotations.NullMarked;
