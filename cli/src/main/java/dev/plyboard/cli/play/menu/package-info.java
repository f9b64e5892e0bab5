/** Choosing and setting up a game, on the full screen or at a prompt. */
@NullMarked
package dev.plyboard.cli.play.menu;

import org.jspecify.annotations.NullMarked;
