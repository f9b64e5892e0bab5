/** One rule book a file. {@code English} answers every question, and the others say only what differs. */
@NullMarked
package dev.plyboard.checkers.rules.variant;

import org.jspecify.annotations.NullMarked;
