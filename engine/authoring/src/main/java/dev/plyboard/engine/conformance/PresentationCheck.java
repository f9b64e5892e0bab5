package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.NOTATION;
import static dev.plyboard.engine.conformance.Requirement.PATHS;
import static dev.plyboard.engine.conformance.Requirement.SIDES;
import static dev.plyboard.engine.conformance.UnmetRequirement.unlessRefused;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.capability.Stepwise;
import dev.plyboard.api.capability.Theme;
import dev.plyboard.api.view.Look;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.text.Spelling;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** Every legal move can be typed and clicked, on a board that can be drawn: in the game itself and in its themes. */
final class PresentationCheck<B extends Board, M extends Move> implements Check<B, M> {
    private static final List<String> JUNK =
            List.of("", "?", "-", "x", "0", "-1", "a0", "z99", "99999999999", "a99999999999", "1-", "1x", "é");

    @Override
    public void examine(ObservedBoard<B, M> now) {
        examine(now, now.game(), now.view());
        List<Theme<B, M>> themes = now.game().capabilities(Theme.class);
        for (Theme<B, M> theme : now.isRarelyDue() ? themes : List.<Theme<B, M>>of()) {
            try {
                examine(now, theme, theme.view(now.board()));
            } catch (UnmetRequirement fault) {
                throw new UnmetRequirement(fault.requirement, "in the theme " + theme.id() + ", " + fault.problem);
            }
        }
    }

    private void examine(ObservedBoard<B, M> now, Presentation<B, M> shown, View view) {
        boolean thorough = now.isDueForItsSize();
        if (now.ply() == 0) {
            examineLooks(now, shown.sides());
        }
        if (thorough) {
            new ViewCheck(now, shown, view).examine();
        }
        if (!now.isOver()) {
            now.sample(now.moves(), now.ply() == 0 ? 60 : 9).forEach(move -> roundTrip(now, shown.notation(), move));
            if (thorough && !now.isChanceTurn()) {
                examineClicks(now, shown, view);
            }
            if (now.isDue(32)) {
                JUNK.forEach(text -> readJunk(now, shown.notation(), text));
            }
        }
    }

    private void examineLooks(ObservedBoard<B, M> now, List<Look> looks) {
        now.require(SIDES, looks.size() == now.game().sides().size(), "there are {} sides", looks.size());
        Set<Object> seen = new HashSet<>();
        for (Look look : looks) {
            String name = Spelling.normalise(look.name());
            now.require(SIDES, !name.isEmpty() && seen.add(name), "the side '{}' has no name of its own", look.name());
            now.require(SIDES, seen.add(look.letter()), "two sides are printed as '{}'", look.letter());
        }
    }

    private void roundTrip(ObservedBoard<B, M> now, Notation<B, M> notation, M move) {
        String text = notation.write(now.board(), move);
        boolean oneWord = !text.isEmpty() && text.chars().allMatch(c -> c > ' ' && !Character.isSpaceChar(c));
        now.require(NOTATION, oneWord, "a move is written '{}', which is not one word", text);
        try {
            M read = notation.read(now.board(), Spelling.normalise(text));
            now.require(NOTATION, move.equals(read), "a move is written '{}', but that is read as another", text);
        } catch (IllegalMoveException refused) {
            throw now.fault(NOTATION, "a move is written '{}', but that text is refused", text);
        }
    }

    private void readJunk(ObservedBoard<B, M> now, Notation<B, M> notation, String text) {
        unlessRefused(
                IllegalMoveException.class,
                " when '" + text + "' was typed",
                () -> now.rules().check(now.board(), notation.read(now.board(), text)));
    }

    private void examineClicks(ObservedBoard<B, M> now, Presentation<B, M> shown, View view) {
        Optional<Stepwise<B, M>> stepwise = now.game().capability(Stepwise.class);
        if (stepwise.isEmpty() || stepwise.get().parts(now.board()).isEmpty()) {
            examinePaths(now, view);
        } else if (now.isRarelyDue()) {
            new PartsCheck<>(now, shown, stepwise.get()).examine();
        }
    }

    /** A front end stops at the first path that the clicks spell, and offers all its moves. So none may begin another. */
    static <B extends Board, M extends Move> void examinePaths(ObservedBoard<B, M> now, View view) {
        Set<Cell> targets = view.places().stream().map(Place::target).collect(Collectors.toSet());
        Map<List<Cell>, M> byPath = new HashMap<>();
        for (M move : now.moves()) {
            List<Cell> path = move.path();
            now.require(PATHS, targets.containsAll(path), "the path of {} has a cell that cannot be clicked", move);
            byPath.putIfAbsent(path, move);
        }
        for (M move : now.moves()) {
            List<Cell> path = move.path();
            for (int clicks = 1; clicks < path.size(); clicks++) {
                M shorter = byPath.get(path.subList(0, clicks));
                if (shorter != null) {
                    throw now.fault(PATHS, "the clicks for {} would play {} on the way", move, shorter);
                }
            }
        }
    }
}
