/** The commands that work on files of records. */
@Internal
@NullMarked
package dev.plyboard.cli.records;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
