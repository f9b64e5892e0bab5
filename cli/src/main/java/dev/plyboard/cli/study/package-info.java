/** The commands that review a game and set puzzles. */
@NullMarked
package dev.plyboard.cli.study;

import org.jspecify.annotations.NullMarked;
