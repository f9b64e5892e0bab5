package dev.plyboard.sgf;

import dev.plyboard.engine.record.format.Fault;
import java.util.List;
import java.util.Optional;

/**
 * One game tree of a collection.
 *
 * @param oddities what breaks the grammar but could be read past, each with its line
 * @param cut where the text ends in the middle of a property, or has moves outside the game; the tree lacks those
 */
public record SgfGame(SgfNode root, List<String> oddities, Optional<Fault> cut) {}
