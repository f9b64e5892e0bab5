/**
 * The rules again, on bitboards. A position is three sets of squares and a side: {@code own} holds the pieces of the
 * side to move, {@code foe} the others, and {@code kings} those of either that are crowned. A side is its index.
 */
@Internal
@NullMarked
package dev.plyboard.checkers.cursor;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
