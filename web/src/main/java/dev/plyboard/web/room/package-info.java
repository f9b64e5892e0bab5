/** The games and reviews that the server keeps, and who may see them. */
@Internal
@NullMarked
package dev.plyboard.web.room;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
