/** How a board is drawn. */
@Internal
@NullMarked
package dev.plyboard.gomoku.view;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
