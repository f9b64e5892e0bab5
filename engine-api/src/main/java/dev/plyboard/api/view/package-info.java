/** A board as data. The terminal, the pictures and the browser all draw from it. */
@NullMarked
package dev.plyboard.api.view;

import org.jspecify.annotations.NullMarked;
