/** A game as a dialogue that scrolls. */
@NullMarked
package dev.plyboard.cli.play.dialogue;

import org.jspecify.annotations.NullMarked;
