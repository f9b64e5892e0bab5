/** The games command. */
@Internal
@NullMarked
package dev.plyboard.cli.games;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
