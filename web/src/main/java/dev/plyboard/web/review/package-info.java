/** Opening and editing records. */
@Internal
@NullMarked
package dev.plyboard.web.review;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
