/** What can be found out about any game from a few random games of it: its places, counters and symmetries. */
@NullMarked
package dev.plyboard.engine.survey;

import org.jspecify.annotations.NullMarked;
