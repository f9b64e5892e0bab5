/** The computer's review of a whole game. */
@NullMarked
package dev.plyboard.web.review;

import org.jspecify.annotations.NullMarked;
