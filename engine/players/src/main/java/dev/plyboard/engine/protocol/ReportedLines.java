package dev.plyboard.engine.protocol;

import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Collects the lines that an outside engine reports for a position, best first. What makes no sense in them is left out. */
public final class ReportedLines<B extends Board, M extends Move> {
    private static final int LONGEST = 40;

    private final Node<B, M> node;
    private final Notation<B, M> notation;
    private final Map<M, Candidate<M>> byFirstMove = new LinkedHashMap<>();

    /** No lines yet, for a node and the notation in which the engine speaks. */
    public ReportedLines(Node<B, M> node, Notation<B, M> notation) {
        this.node = node;
        this.notation = notation;
    }

    /** Adds a line up to its first illegal move, unless that is its first, or one with that first move is there. */
    public ReportedLines<B, M> add(List<String> moves, double chance, long nodes) {
        List<M> line = legalPart(moves);
        if (!line.isEmpty()) {
            byFirstMove.putIfAbsent(line.get(0), new Candidate<>(line, Math.max(0, Math.min(chance, 1)), nodes));
        }
        return this;
    }

    /** The analysis, unless no line was of use. */
    public Optional<Analysis<M>> analysis(long nodes, Optional<Proof> proven) {
        return byFirstMove.isEmpty()
                ? Optional.empty()
                : Optional.of(new Analysis<>(List.copyOf(byFirstMove.values()), nodes, proven, false));
    }

    /** The number that a word spells, or NaN. */
    public static double number(String word) {
        return word.matches("[+-]?\\d{1,18}(\\.\\d*)?([eE][+-]?\\d{1,3})?") ? Double.parseDouble(word) : Double.NaN;
    }

    /** The word after a keyword, or an empty one. */
    public static String after(String keyword, List<String> words) {
        int at = words.indexOf(keyword);
        return at < 0 || at + 1 == words.size() ? "" : words.get(at + 1);
    }

    /** The number after a keyword, or NaN. */
    public static double numberAfter(String keyword, List<String> words) {
        return number(after(keyword, words));
    }

    /** All the words after a keyword. */
    public static List<String> allAfter(String keyword, List<String> words) {
        return words.contains(keyword) ? words.subList(words.indexOf(keyword) + 1, words.size()) : List.of();
    }

    private List<M> legalPart(List<String> moves) {
        List<M> line = new ArrayList<>();
        Node<B, M> at = node;
        try {
            for (String text : moves.subList(0, Math.min(moves.size(), LONGEST))) {
                M move = at.read(text, notation);
                if (at.check(move).isPresent()) {
                    break;
                }
                line.add(move);
                at = at.aside(move);
            }
        } catch (IllegalMoveException noMove) {
            // A line ends at a word that is no move, and where our rules end the game.
        }
        return line;
    }
}
