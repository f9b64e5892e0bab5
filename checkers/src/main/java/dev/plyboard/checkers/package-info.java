/** Checkers and draughts, in seven variants. */
@NullMarked
package dev.plyboard.checkers;

import org.jspecify.annotations.NullMarked;
