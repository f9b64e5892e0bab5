package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.SEEN_BOARD;
import static dev.plyboard.engine.conformance.Requirement.SEEN_MOVES;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.capability.Stepwise;
import dev.plyboard.api.capability.Theme;
import dev.plyboard.api.view.View;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** A seen board can stand in for the whole one: to be drawn and written by all, and moved on by the seat to move. */
final class SeenBoardCheck<B extends Board, M extends Move> implements Check<B, M> {
    private final TypedMoves<B, M> typed = new TypedMoves<>();

    @Override
    public void examine(ObservedBoard<B, M> now) {
        List<Viewpoint<B, M>> viewers = Viewpoint.allAt(now);
        List<String> texts = viewers.isEmpty() ? List.of() : typed.at(now);
        for (Viewpoint<B, M> viewer : viewers) {
            viewer.looking(() -> {
                B seen = viewer.seen(now.board());
                examineTurn(now, viewer, seen);
                now.require(
                        SEEN_BOARD,
                        viewer.seen(seen).equals(seen),
                        "seenBy changes the board that {} sees already",
                        viewer);

                if (viewer.isDueAt(now)) {
                    examineViews(now, viewer, seen);
                    examineText(now, viewer, seen);
                }
                if (viewer.chooses(now.board())) {
                    examineMoves(now, viewer, seen);
                    texts.forEach(text -> examineAnswer(now, viewer, seen, text));
                }
            });
        }
    }

    private void examineTurn(ObservedBoard<B, M> now, Viewpoint<B, M> viewer, B seen) {
        boolean sameTurn = seen.toMove() == now.toMove()
                && now.rules().seatToMove(seen) == now.rules().seatToMove(now.board());
        now.require(SEEN_BOARD, sameTurn, "{} is to move, but not on the board that {} sees", now.toMove(), viewer);
        now.require(
                SEEN_BOARD,
                viewer.isChanceTurn(seen) == now.isChanceTurn(),
                "isChanceTurn says otherwise on the board that {} sees",
                viewer);
    }

    private void examineViews(ObservedBoard<B, M> now, Viewpoint<B, M> viewer, B seen) {
        try {
            View view = ObservedBoard.given(now.game().view(seen), "view");
            new ViewCheck(now, now.game(), view).examine();
            if (viewer.chooses(seen) && now.game().capability(Stepwise.class).isEmpty()) {
                PresentationCheck.examinePaths(now, view);
            }
            for (Theme<B, M> theme : now.game().<Theme<B, M>>capabilities(Theme.class)) {
                new ViewCheck(now, theme, theme.view(seen)).examine();
            }
        } catch (UnmetRequirement fault) {
            throw now.fault(SEEN_BOARD, "on the board that {} sees, {}", viewer, fault.problem);
        }
    }

    /** A game may refuse to read a seen board, and then only its engine cannot be run. */
    private void examineText(ObservedBoard<B, M> now, Viewpoint<B, M> viewer, B seen) {
        now.game().<Positions<B>>capability(Positions.class).ifPresent(positions -> {
            String text = positions.writePosition(seen);
            now.require(SEEN_BOARD, text.lines().count() == 1, "the position that {} sees is not one line", viewer);
            UnmetRequirement.unlessRefused(
                    BadInputException.class, " when '" + text + "' was given as a position", () -> {
                        String again = positions.writePosition(positions.readPosition(text));
                        now.require(
                                SEEN_BOARD, again.equals(text), "the seen position '{}' is read as '{}'", text, again);
                    });
        });
    }

    private void examineMoves(ObservedBoard<B, M> now, Viewpoint<B, M> mover, B seen) {
        Set<M> whole = offered(now.rules(), now.board());
        Set<M> known = offered(now.rules(), seen);
        for (M move : known) {
            now.require(
                    SEEN_MOVES,
                    whole.contains(move),
                    "{} is legal on the board that {} sees, but not on the whole one",
                    move,
                    mover);
        }
        for (M move : whole) {
            now.require(
                    SEEN_MOVES,
                    known.contains(move),
                    "{} is legal on the whole board, but not on the one that {} sees",
                    move,
                    mover);
        }
        for (M move : now.sample(now.moves(), 6)) {
            now.require(
                    SEEN_MOVES,
                    mover.seen(now.board(), move).equals(move),
                    "{} does not see its own move {}",
                    mover,
                    move);
            String text = now.game().notation().write(seen, move);
            now.require(
                    SEEN_MOVES,
                    text.equals(now.text(move)),
                    "{} is written '{}' on the board that {} sees",
                    move,
                    text,
                    mover);
        }
    }

    private Set<M> offered(Rules<B, M> rules, B board) {
        Set<M> moves = new LinkedHashSet<>(rules.legalMoves(board));
        moves.addAll(rules.unlistedMoves(board));
        return moves;
    }

    /** The answer to a text that is no move quotes one that is, and the two boards need not list those in one order. */
    private void examineAnswer(ObservedBoard<B, M> now, Viewpoint<B, M> mover, B seen, String text) {
        String whole = TypedMoves.answer(now.game(), now.board(), text);
        String known = TypedMoves.answer(now.game(), seen, text);
        now.require(
                SEEN_MOVES,
                whole.equals(known) || (whole.startsWith(Violation.MALFORMED) && known.startsWith(Violation.MALFORMED)),
                "the answer to {} is '{}' on the whole board, but '{}' on the one that {} sees",
                text,
                whole,
                known,
                mover);
    }
}
