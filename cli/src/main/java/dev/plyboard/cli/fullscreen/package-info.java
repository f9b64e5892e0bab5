/** The whole of a terminal: keys and clicks in, frames out. Nothing here knows of games. */
@NullMarked
package dev.plyboard.cli.fullscreen;

import org.jspecify.annotations.NullMarked;
