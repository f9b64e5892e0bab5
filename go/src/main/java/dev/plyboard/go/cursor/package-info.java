/** Random games, and the fast twin of the rules. */
@Internal
@NullMarked
package dev.plyboard.go.cursor;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
