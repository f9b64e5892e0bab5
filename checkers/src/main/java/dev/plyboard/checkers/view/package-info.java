/** The board as it is drawn. */
@Internal
@NullMarked
package dev.plyboard.checkers.view;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
