/** What the product keeps on disk: the data folder, files written whole or not at all, and saved games. */
@NullMarked
package dev.plyboard.engine.storage;

import org.jspecify.annotations.NullMarked;
