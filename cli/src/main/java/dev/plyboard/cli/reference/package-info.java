/** The command line described from its own grammar: man pages, shell completion and the manual's reference. */
@Internal
@NullMarked
package dev.plyboard.cli.reference;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
