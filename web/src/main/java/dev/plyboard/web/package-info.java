/** The server of the browser board. Its pages are in the resource folder {@code browser}. */
@Internal
@NullMarked
package dev.plyboard.web;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
