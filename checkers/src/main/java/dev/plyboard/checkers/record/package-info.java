/** Records of checkers, in Portable Draughts Notation. */
@Internal
@NullMarked
package dev.plyboard.checkers.record;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
