/** What SGF means for any game of black and white stones on a grid. A game extends {@link SgfFormat}. */
@NullMarked
package dev.plyboard.engine.record.sgf;

import org.jspecify.annotations.NullMarked;
