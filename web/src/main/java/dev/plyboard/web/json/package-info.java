/** How the engine's values are written as JSON. */
@NullMarked
package dev.plyboard.web.json;

import org.jspecify.annotations.NullMarked;
