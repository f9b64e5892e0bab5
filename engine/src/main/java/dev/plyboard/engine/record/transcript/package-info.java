/** What a record says, in no format and not yet checked by the rules: the ground between text and a game tree. */
@NullMarked
package dev.plyboard.engine.record.transcript;

import org.jspecify.annotations.NullMarked;
