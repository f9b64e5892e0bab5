/**
 * The conformance kit: seeded random games that hold a game to what the engine relies on. Run it with
 * {@link dev.plyboard.engine.conformance.Conformance}, or inherit
 * {@link dev.plyboard.engine.conformance.ConformanceTest}.
 */
@NullMarked
package dev.plyboard.engine.conformance;

import org.jspecify.annotations.NullMarked;
