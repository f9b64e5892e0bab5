package dev.plyboard.api.capability;

import dev.plyboard.api.Board;
import dev.plyboard.api.Capability;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;

/**
 * Rules that can be watched. To explain a move, the engine calls {@code check}, then {@code play} and {@code outcome}.
 *
 * <pre>{@code
 * public Rules<B, M> rules() { return rules(Trace.OFF); }
 * public Rules<B, M> rules(Trace trace) { return new MyRules(trace); }
 * }</pre>
 */
public interface Traceable<B extends Board, M extends Move> extends Capability {
    /** The game's own rules, telling their steps to a trace. */
    Rules<B, M> rules(Trace trace);
}
