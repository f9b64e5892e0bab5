/** Go's own computer player. */
@Internal
@NullMarked
package dev.plyboard.go.player;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
