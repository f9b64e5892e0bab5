/** Setting up a position by hand. */
@Internal
@NullMarked
package dev.plyboard.checkers.setup;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
