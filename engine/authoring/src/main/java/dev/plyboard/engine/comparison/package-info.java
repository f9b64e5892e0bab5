/** Two implementations of one game, played in lockstep and compared by the text of their moves and boards. */
@NullMarked
package dev.plyboard.engine.comparison;

import org.jspecify.annotations.NullMarked;
