/** Proves the value of a position in a game for two, from its rules alone. */
@NullMarked
package dev.plyboard.engine.solver;

import org.jspecify.annotations.NullMarked;
