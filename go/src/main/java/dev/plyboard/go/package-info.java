/** Go as a plugin. */
@NullMarked
package dev.plyboard.go;

import org.jspecify.annotations.NullMarked;
