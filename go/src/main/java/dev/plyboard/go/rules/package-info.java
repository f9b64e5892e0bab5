/**
 * The rules of Go. Read {@link dev.plyboard.go.rules.GoRules}, then Placement, Group, KoRule, Count and Region. Ruleset
 * holds what the variants change, and Seki is for the Japanese count alone.
 */
@NullMarked
package dev.plyboard.go.rules;

import org.jspecify.annotations.NullMarked;
