/** The explain command, and explanations in the terminal. */
@Internal
@NullMarked
package dev.plyboard.cli.explain;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
