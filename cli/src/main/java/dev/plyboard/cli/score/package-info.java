/** The score command. */
@Internal
@NullMarked
package dev.plyboard.cli.score;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
