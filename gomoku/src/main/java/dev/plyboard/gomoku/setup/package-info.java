/** What comes before play: the options, and stones set up by hand. */
@Internal
@NullMarked
package dev.plyboard.gomoku.setup;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
