/** Explanations, rule books and lessons. */
@Internal
@NullMarked
package dev.plyboard.web.teach;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
