/** The computer's moves and advice, within the server's limits. */
@Internal
@NullMarked
package dev.plyboard.web.computer;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
