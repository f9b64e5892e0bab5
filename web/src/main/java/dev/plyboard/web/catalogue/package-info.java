/** The installed games, and setting up their positions. */
@Internal
@NullMarked
package dev.plyboard.web.catalogue;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
