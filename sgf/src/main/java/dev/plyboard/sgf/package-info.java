/** The syntax of the Smart Game Format, FF[1] to FF[4]: text to trees of properties and back. It knows no game. */
@NullMarked
package dev.plyboard.sgf;

import org.jspecify.annotations.NullMarked;
