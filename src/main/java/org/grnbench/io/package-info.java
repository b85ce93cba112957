/** Readers and writers of users' files, and the catalogue of published data. */
@NullMarked
package org.grnbench.io;

import org.jspecify.annotations.NullMarked;
