/** Moves and positions as text. */
@Internal
@NullMarked
package dev.plyboard.go.notation;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
