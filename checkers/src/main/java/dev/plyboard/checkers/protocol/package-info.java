/** The Hub protocol, version 2, in both directions. */
@Internal
@NullMarked
package dev.plyboard.checkers.protocol;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
