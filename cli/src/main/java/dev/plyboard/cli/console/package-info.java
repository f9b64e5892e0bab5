/** The standard streams, and what is written to them: errors, JSON lines, colours and progress. */
@Internal
@NullMarked
package dev.plyboard.cli.console;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
