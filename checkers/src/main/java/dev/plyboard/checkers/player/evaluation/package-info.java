/** Who stands better, without looking ahead. Positions are the bitboards of the {@code cursor} package. */
@Internal
@NullMarked
package dev.plyboard.checkers.player.evaluation;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
