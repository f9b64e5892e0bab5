/** A game on the full screen. */
@NullMarked
package dev.plyboard.cli.play.screen;

import org.jspecify.annotations.NullMarked;
