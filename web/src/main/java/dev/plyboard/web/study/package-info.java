/** The computer's review of a whole game. */
@NullMarked
package dev.plyboard.web.study;

import org.jspecify.annotations.NullMarked;
