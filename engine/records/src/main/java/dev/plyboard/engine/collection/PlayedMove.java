package dev.plyboard.engine.collection;

import java.util.List;

/**
 * How often a move was played from a position, and how those games ended for the side that played it. The rest of them
 * have no known result.
 *
 * @param moves its text, and those of the moves that lead to the same position in another symmetry
 */
public record PlayedMove(List<String> moves, int games, int wins, int draws, int losses) {}
