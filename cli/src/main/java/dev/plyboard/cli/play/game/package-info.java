/** A game in the terminal, however it is shown: its table, its programs, what can be typed, and what is saved. */
@NullMarked
package dev.plyboard.cli.play.game;

import org.jspecify.annotations.NullMarked;
