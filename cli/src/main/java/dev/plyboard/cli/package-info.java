/** The program's entry, its list of commands and its wiring. */
@Internal
@NullMarked
package dev.plyboard.cli;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
