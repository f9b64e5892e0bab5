/** Perfect play in English checkers with few pieces. */
@NullMarked
package dev.plyboard.checkers.player.endgame;

import org.jspecify.annotations.NullMarked;
