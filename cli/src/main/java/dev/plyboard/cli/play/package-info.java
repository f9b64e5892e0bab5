/** The play command, which finds or starts a game and seats its players. */
@NullMarked
package dev.plyboard.cli.play;

import org.jspecify.annotations.NullMarked;
