/** Asking a person for a line, at a terminal or through a pipe. */
@Internal
@NullMarked
package dev.plyboard.cli.prompt;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
