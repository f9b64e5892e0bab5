/** The match and standings commands. */
@Internal
@NullMarked
package dev.plyboard.cli.match;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
