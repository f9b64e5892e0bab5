/** What every route shares: limits, errors, the checks on a request, and the pages' files. */
@Internal
@NullMarked
package dev.plyboard.web.http;

import dev.plyboard.api.Internal;
import org.jspecify.annotations.NullMarked;
