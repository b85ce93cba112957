/**
 * Pages, figures and tables. Java forms every number and describes the page as {@link
 * org.grnbench.report.Block}s; the scripts inside the page only draw them.
 */
@NullMarked
package org.grnbench.report;

import org.jspecify.annotations.NullMarked;
