/** What a game may offer beyond its rules. None of it is needed to be played. */
@NullMarked
package dev.plyboard.api.capability;

import org.jspecify.annotations.NullMarked;
