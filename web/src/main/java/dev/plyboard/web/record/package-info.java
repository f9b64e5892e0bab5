/** Opening and editing records. */
@NullMarked
package dev.plyboard.web.record;

import org.jspecify.annotations.NullMarked;
