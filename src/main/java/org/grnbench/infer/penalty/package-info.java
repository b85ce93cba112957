/** What penalised methods share: warm-started paths, and the rules that choose a penalty. */
@NullMarked
package org.grnbench.infer.penalty;

import org.jspecify.annotations.NullMarked;
