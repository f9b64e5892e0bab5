/** How often a review finds a blunder that was planted in a game. */
@NullMarked
package dev.plyboard.bench.review;

import org.jspecify.annotations.NullMarked;
