/** What a designer asks of a game: whether it is fair, how often it is drawn, how long it lasts and how wide it is. */
@NullMarked
package dev.plyboard.engine.balance;

import org.jspecify.annotations.NullMarked;
