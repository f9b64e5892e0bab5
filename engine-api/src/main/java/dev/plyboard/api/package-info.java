/**
 * The shape of a game. Start with {@link dev.plyboard.api.Board}, {@link dev.plyboard.api.Move} and
 * {@link dev.plyboard.api.Rules}; {@link dev.plyboard.api.SimpleGame} turns those three into a
 * {@link dev.plyboard.api.Game}.
 */
@NullMarked
package dev.plyboard.api;

import org.jspecify.annotations.NullMarked;
