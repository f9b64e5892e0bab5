/** Positions, moves and trees, to and from JSON. */
@Internal
@NullMarked
package dev.plyboard.web.position;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
