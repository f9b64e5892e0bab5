/** Quick games by players with some sense of shape and tactics, for the search and the estimate of dead stones. */
@Internal
@NullMarked
package dev.plyboard.go.playout;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
