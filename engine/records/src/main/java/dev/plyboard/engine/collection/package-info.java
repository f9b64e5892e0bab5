/**
 * Searching many games by their players and positions. Front ends use
 * {@link dev.plyboard.engine.collection.GameCollection}.
 */
@NullMarked
package dev.plyboard.engine.collection;

import org.jspecify.annotations.NullMarked;
