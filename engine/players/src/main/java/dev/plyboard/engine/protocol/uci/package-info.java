/** The Universal Chess Interface, for the games that say that its engines know them. */
@NullMarked
package dev.plyboard.engine.protocol.uci;

import org.jspecify.annotations.NullMarked;
