/** The workshop's commands and reports. */
@Internal
@NullMarked
package dev.plyboard.cli.workshop;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
