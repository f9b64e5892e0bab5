/** Puzzles: reading them from problem files, making them from games, playing them, and remembering those missed. */
@NullMarked
package dev.plyboard.engine.puzzle;

import org.jspecify.annotations.NullMarked;
