package dev.plyboard.api;

/**
 * Something optional that a game offers, found by its type. A game implements it, or lists it in
 * {@link Game#capabilities()}.
 *
 * <pre>{@code
 * public List<Capability> capabilities() { return List.of(new Fen(), new Bitboards()); }
 * }</pre>
 */
public interface Capability {}
