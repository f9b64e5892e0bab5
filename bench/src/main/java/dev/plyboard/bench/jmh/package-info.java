/** JMH benchmarks, for tuning one thing at a time. */
@NullMarked
package dev.plyboard.bench.jmh;

import org.jspecify.annotations.NullMarked;
