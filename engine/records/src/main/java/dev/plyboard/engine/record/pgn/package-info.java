/** Portable Game Notation, for any game that spells its moves for it. */
@NullMarked
package dev.plyboard.engine.record.pgn;

import org.jspecify.annotations.NullMarked;
