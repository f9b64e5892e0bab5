/** What the tests of several modules share. */
@NullMarked
package dev.plyboard.testing;

import org.jspecify.annotations.NullMarked;
