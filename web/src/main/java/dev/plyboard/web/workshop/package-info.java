/** The workshop in the browser: its tasks, who may run code, and the students' games that are being played. */
@NullMarked
package dev.plyboard.web.workshop;

import org.jspecify.annotations.NullMarked;
