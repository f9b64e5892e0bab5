/**
 * The shape of a game. Start with {@link dev.plyboard.api.Board}, {@link dev.plyboard.api.Move} and
 * {@link dev.plyboard.api.Rules}; {@link dev.plyboard.api.SimpleGame} turns those three into a
 * {@link dev.plyboard.api.Game}.
 *
 * <p>Throughout, {@code read} throws an exception for a user at text that it cannot use, and {@code parse} returns
 * nothing.
 *
 * <p>Later releases may add default methods to an interface, constants to an enum, cases to a sealed type and
 * components to a record, whose constructors stay unless they are {@link dev.plyboard.api.Internal}. So give a
 * {@code switch} a {@code default}, and use accessors rather than record patterns.
 */
@NullMarked
package dev.plyboard.api;

import org.jspecify.annotations.NullMarked;
