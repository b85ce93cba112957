/** The command line: arguments in, messages out. */
@NullMarked
package org.grnbench.cli;

import org.jspecify.annotations.NullMarked;
