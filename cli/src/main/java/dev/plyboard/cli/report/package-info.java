/** A position as scripts read it. */
@Internal
@NullMarked
package dev.plyboard.cli.report;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
