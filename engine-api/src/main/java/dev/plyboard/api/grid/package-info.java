/** Square and hexagonal boards, with their coordinates, position text and views. */
@NullMarked
package dev.plyboard.api.grid;

import org.jspecify.annotations.NullMarked;
