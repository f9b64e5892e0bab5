/** Searching and exploring the games of a folder or an upload. */
@NullMarked
package dev.plyboard.web.collection;

import org.jspecify.annotations.NullMarked;
