/** Reading zips and other archives under limits, without unpacking them on a disk. */
@NullMarked
package dev.plyboard.engine.archive;

import org.jspecify.annotations.NullMarked;
