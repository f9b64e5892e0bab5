/** The rules of Go. Start with {@link dev.plyboard.go.rules.GoRules}, then Placement and Group. */
@NullMarked
package dev.plyboard.go.rules;

import org.jspecify.annotations.NullMarked;
