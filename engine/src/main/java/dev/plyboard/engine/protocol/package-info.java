/** Talking to other programs: an outside engine as a player, and a player of ours as an engine. */
@NullMarked
package dev.plyboard.engine.protocol;

import org.jspecify.annotations.NullMarked;
