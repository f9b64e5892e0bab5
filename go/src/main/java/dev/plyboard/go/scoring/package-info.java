/** The end of a game: proposing dead stones and agreeing on them. */
@Internal
@NullMarked
package dev.plyboard.go.scoring;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
