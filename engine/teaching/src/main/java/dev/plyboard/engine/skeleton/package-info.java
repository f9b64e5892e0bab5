/** A game's source with its rules taken out, for a student to put back. */
@NullMarked
package dev.plyboard.engine.skeleton;

import org.jspecify.annotations.NullMarked;
