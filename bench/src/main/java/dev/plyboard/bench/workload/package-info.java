/** Games to measure on, reached through the general API alone. */
@NullMarked
package dev.plyboard.bench.workload;

import org.jspecify.annotations.NullMarked;
