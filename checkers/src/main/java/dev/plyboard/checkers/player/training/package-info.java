/** Learns the English weights from the player's own games. See {@link dev.plyboard.checkers.player.training.Training}. */
@Internal
@NullMarked
package dev.plyboard.checkers.player.training;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
