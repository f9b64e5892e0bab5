/** Records of Gomoku and Renju. */
@Internal
@NullMarked
package dev.plyboard.gomoku.record;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
