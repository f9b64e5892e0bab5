/** The commands for a game's author: {@code new} and {@code check}. */
@Internal
@NullMarked
package dev.plyboard.cli.author;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
