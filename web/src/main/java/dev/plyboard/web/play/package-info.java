/** Games in progress: seats, clocks, offers, the count, and pushed updates. */
@Internal
@NullMarked
package dev.plyboard.web.play;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
