/** Search by simulated games where there is luck, a secret, or only one seat. */
@NullMarked
package dev.plyboard.engine.sampling;

import org.jspecify.annotations.NullMarked;
