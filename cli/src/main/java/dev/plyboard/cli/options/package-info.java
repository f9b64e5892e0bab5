/** The options that several commands share, and the game and position that they name. */
@Internal
@NullMarked
package dev.plyboard.cli.options;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
