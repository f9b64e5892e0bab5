/** The {@code engine} command. */
@Internal
@NullMarked
package dev.plyboard.cli.engine;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
