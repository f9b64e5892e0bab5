/** Records of Go. */
@Internal
@NullMarked
package dev.plyboard.go.record;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
