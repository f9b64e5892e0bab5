/** The learn command. */
@Internal
@NullMarked
package dev.plyboard.cli.learn;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
