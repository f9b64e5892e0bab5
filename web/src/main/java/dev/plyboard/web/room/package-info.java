/** The games and records that the server keeps, and who may see them. */
@NullMarked
package dev.plyboard.web.room;

import org.jspecify.annotations.NullMarked;
