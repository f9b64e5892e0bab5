/** Moves and positions as text. */
@Internal
@NullMarked
package dev.plyboard.checkers.notation;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
