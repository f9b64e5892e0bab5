/** The rules. Read {@code CheckersRules} first, then {@code Steps} and {@code Captures}, then a variant. */
@NullMarked
package dev.plyboard.checkers.rules;

import org.jspecify.annotations.NullMarked;
