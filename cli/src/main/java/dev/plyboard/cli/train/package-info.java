/** The command that lets a game learn to play itself. */
@NullMarked
package dev.plyboard.cli.train;

import org.jspecify.annotations.NullMarked;
