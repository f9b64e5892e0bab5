/** The optional fast twin of a game's rules. */
@NullMarked
package dev.plyboard.api.cursor;

import org.jspecify.annotations.NullMarked;
