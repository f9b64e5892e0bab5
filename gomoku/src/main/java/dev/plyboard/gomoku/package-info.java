/** Gomoku, Renju and their relatives. */
@NullMarked
package dev.plyboard.gomoku;

import org.jspecify.annotations.NullMarked;
