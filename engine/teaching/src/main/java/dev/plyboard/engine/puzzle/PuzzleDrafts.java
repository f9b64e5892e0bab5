package dev.plyboard.engine.puzzle;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.review.Analyst;
import dev.plyboard.engine.review.Judgement;
import dev.plyboard.engine.review.ReviewNotes;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** The places in a game that may give a puzzle. A {@link PuzzleMaker} checks each, and finds its answer. */
public final class PuzzleDrafts {
    private PuzzleDrafts() {}

    /** One for each turning point, with the move that was played and what it runs into. */
    public static <B extends Board, M extends Move> List<Puzzle<B, M>> ofMistakes(
            List<Judgement<B, M>> moves, Map<String, String> tags) {
        return moves.stream()
                .filter(Judgement::isTurningPoint)
                .map(move -> ofMistake(move, tags))
                .toList();
    }

    /** One for each place at which a side's chance becomes certain. */
    public static <B extends Board, M extends Move> List<Puzzle<B, M>> ofWins(
            List<Judgement<B, M>> moves, Map<String, String> tags) {
        Set<Side> winning = new HashSet<>();
        List<Puzzle<B, M>> drafts = new ArrayList<>();
        for (Judgement<B, M> move : moves) {
            if (move.best().chance() < 1) {
                winning.remove(move.side());
            } else if (Analyst.isDuel(move.before().game())
                    && move.before().legalMoves().size() > 1
                    && winning.add(move.side())) {
                drafts.add(ofWin(move.before(), tags));
            }
        }
        return drafts;
    }

    static <B extends Board, M extends Move> Puzzle<B, M> ofWin(Node<B, M> node, Map<String, String> tags) {
        return Puzzle.at(node, Puzzle.Kind.WIN, title(node, tags), Notes.NONE);
    }

    private static <B extends Board, M extends Move> Puzzle<B, M> ofMistake(
            Judgement<B, M> move, Map<String, String> tags) {
        String introduction = "In the game, " + move.inRecord(move.played().move()) + " was played. It is a "
                + move.verdict().word() + ".";
        Puzzle<B, M> draft = Puzzle.at(
                move.before(), Puzzle.Kind.BEST, title(move.before(), tags), Notes.NONE.withComment(introduction));
        Node<B, M> played = ReviewNotes.addLine(
                draft.start(),
                move.side(),
                move.played().line().stream().limit(PuzzleRun.REFUTATION).toList());
        played.setNotes(Notes.NONE.withComment("That is the move of the game."));
        MoveSigns.give(played, Puzzle.WRONG);
        return draft;
    }

    private static String title(Node<?, ?> node, Map<String, String> tags) {
        Narrator<?, ?> narrator = new Narrator<>(node.game());
        String names = narrator.sides().stream()
                .map(side -> PlainText.excerpt(
                        tags.getOrDefault(narrator.id(side), "").strip()))
                .filter(name -> !name.isEmpty())
                .collect(Collectors.joining(" - "));
        return (names.isEmpty() ? node.game().title() : names) + ", move " + (node.ply() + 1);
    }
}
