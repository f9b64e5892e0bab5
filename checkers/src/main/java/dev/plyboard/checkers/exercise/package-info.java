/** The workshop's exercises. Their texts and model solutions are resources of this package. */
@Internal
@NullMarked
package dev.plyboard.checkers.exercise;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
