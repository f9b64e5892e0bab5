/** One file for each set of rules, holding what differs from the Chinese ones. */
@NullMarked
package dev.plyboard.go.rules.variant;

import org.jspecify.annotations.NullMarked;
