/** The rule book. Start with {@link dev.plyboard.gomoku.rules.GomokuRules}, then read a variant. */
@NullMarked
package dev.plyboard.gomoku.rules;

import org.jspecify.annotations.NullMarked;
