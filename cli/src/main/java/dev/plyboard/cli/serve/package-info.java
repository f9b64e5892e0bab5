/** The command that serves the browser board. */
@Internal
@NullMarked
package dev.plyboard.cli.serve;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
