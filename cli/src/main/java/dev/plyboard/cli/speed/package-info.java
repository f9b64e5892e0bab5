/** The perft and bench commands, which count positions and time random games. */
@Internal
@NullMarked
package dev.plyboard.cli.speed;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
