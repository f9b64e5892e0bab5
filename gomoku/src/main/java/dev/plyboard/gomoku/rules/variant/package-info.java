/** One file for each variant, holding only what differs. */
@NullMarked
package dev.plyboard.gomoku.rules.variant;

import org.jspecify.annotations.NullMarked;
