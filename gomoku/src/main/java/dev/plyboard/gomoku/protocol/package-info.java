/** The Gomocup protocol, in both directions. */
@Internal
@NullMarked
package dev.plyboard.gomoku.protocol;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
