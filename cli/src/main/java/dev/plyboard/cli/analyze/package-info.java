/** The analyze command. */
@Internal
@NullMarked
package dev.plyboard.cli.analyze;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
