/** A player that learns any game from its rules and its view: an n-tuple network, trained by temporal differences. */
@NullMarked
package dev.plyboard.engine.learning;

import org.jspecify.annotations.NullMarked;
