/** The show command. */
@Internal
@NullMarked
package dev.plyboard.cli.show;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
