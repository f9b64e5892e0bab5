/** The options of a game, and boards changed by hand. */
@Internal
@NullMarked
package dev.plyboard.go.setup;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
