/**
 * The grammar of PGN and the formats modelled on it: tags, then moves with comments and variations. A
 * {@link dev.plyboard.engine.record.tagged.Dialect} says what a move looks like.
 */
@NullMarked
package dev.plyboard.engine.record.tagged;

import org.jspecify.annotations.NullMarked;
