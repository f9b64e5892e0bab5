/** The project's own format, which holds any game. Other formats borrow its statements for what they cannot say. */
@NullMarked
package dev.plyboard.engine.record.own;

import org.jspecify.annotations.NullMarked;
