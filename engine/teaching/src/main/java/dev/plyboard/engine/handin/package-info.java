/** Finds each student's work in the folders and zips that course systems export. It knows nothing of tasks or marks. */
@NullMarked
package dev.plyboard.engine.handin;

import org.jspecify.annotations.NullMarked;
