/** The table of ratios to the C yardsticks. */
@NullMarked
package dev.plyboard.bench.table;

import org.jspecify.annotations.NullMarked;
