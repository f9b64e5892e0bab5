/** Changing a board outside the rules. */
@NullMarked
package dev.plyboard.gomoku.setup;

import org.jspecify.annotations.NullMarked;
