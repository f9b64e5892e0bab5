/** The check that compiled classes use only what rules code needs. */
@NullMarked
package dev.plyboard.engine.allowlist;

import org.jspecify.annotations.NullMarked;
