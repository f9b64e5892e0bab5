/** The fast twin of the rules. Start with {@link dev.plyboard.gomoku.cursor.Lines}, which draws the bit layout. */
@Internal
@NullMarked
package dev.plyboard.gomoku.cursor;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
