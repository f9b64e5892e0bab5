/** The rules command. */
@Internal
@NullMarked
package dev.plyboard.cli.rulebook;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
