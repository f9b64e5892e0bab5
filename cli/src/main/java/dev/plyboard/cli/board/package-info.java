/** Any game's scene, drawn in characters. */
@Internal
@NullMarked
package dev.plyboard.cli.board;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
