/** Judging every move of a game, and writing the verdicts into its record. */
@NullMarked
package dev.plyboard.engine.review;

import org.jspecify.annotations.NullMarked;
