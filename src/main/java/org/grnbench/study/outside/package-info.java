/** Methods that are other programs, such as an R or Python script. */
@NullMarked
package org.grnbench.study.outside;

import org.jspecify.annotations.NullMarked;
