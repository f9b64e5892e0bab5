/** The play command: its menu, its seats, and the dialogue of a game. */
@Internal
@NullMarked
package dev.plyboard.cli.play;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
