/**
 * A board as data. The terminal, the pictures and the browser all draw from it. Each value starts from {@code of}, and
 * each {@code with} method returns a changed copy.
 */
@NullMarked
package dev.plyboard.api.view;

import org.jspecify.annotations.NullMarked;
