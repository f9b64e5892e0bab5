/** The Go Text Protocol, version 2, in both directions. */
@Internal
@NullMarked
package dev.plyboard.go.protocol;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
