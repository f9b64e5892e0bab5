package dev.plyboard.engine.comparison;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Rules;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.comparison.Implementation.Drawn;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A game in this JVM, as an implementation. It keeps the boards of the last line, so following a game costs a move a step. */
public final class LocalGame<B extends Board, M extends Move> implements Implementation {
    private final Game<B, M> game;
    private final Narrator<?, ?> narrator;
    private final Rules<B, M> rules;
    private final Notation<B, M> notation;
    private final List<B> boards = new ArrayList<>();
    private final List<String> texts = new ArrayList<>();
    private String from = "";

    public LocalGame(Game<B, M> game) {
        this(game, game);
    }

    /** The same, with its sides called as another game calls them. */
    public LocalGame(Game<B, M> game, Presentation<?, ?> naming) {
        this.game = game;
        narrator = new Narrator<>(naming);
        rules = game.rules();
        notation = game.notation();
    }

    public Game<B, M> game() {
        return game;
    }

    @Override
    public Snapshot at(MoveLine line, Collection<String> asked) {
        Watchdog.beat();
        Map<String, String> faults = new TreeMap<>();
        Optional<B> reached = attempt(Lockstep.PLAY, faults, () -> boardAt(line));
        Optional<View> view = reached.flatMap(board -> attempt(Lockstep.PLAY, faults, () -> game.view(board)));
        if (view.isEmpty()) {
            return Snapshot.unreached(faults.getOrDefault(Lockstep.PLAY, "gave no board"));
        }
        B board = reached.orElseThrow();
        Optional<Outcome> end =
                attempt(Lockstep.OUTCOME, faults, () -> rules.outcome(board)).flatMap(Function.identity());
        String outcome = end.flatMap(ended -> attempt(Lockstep.OUTCOME, faults, () -> describe(ended)))
                .orElse(Snapshot.NOT_OVER);
        Map<String, Integer> legal = new TreeMap<>();
        Set<String> allowed = new TreeSet<>();
        List<String> seen = new ArrayList<>();
        if (outcome.equals(Snapshot.NOT_OVER)) {
            attempt(Lockstep.LEGAL_MOVES, faults, () -> {
                legal.putAll(weighed(board));
                return allowed.addAll(asked.stream()
                        .filter(text -> refusal(board, text).isEmpty())
                        .toList());
            });
            Hidden.in(game).ifPresent(secrets -> attempt(Lockstep.SECRETS, faults, () -> seen.addAll(views(secrets))));
        }
        String turn = attempt(Lockstep.TURN, faults, () -> narrator.name(board.toMove()))
                .orElse("");
        return new Snapshot(
                cellsOf(view.get()),
                countersOf(view.get()),
                turn,
                outcome,
                end.map(Outcome::scores).orElse(List.of()),
                legal,
                allowed,
                seen,
                faults);
    }

    @Override
    public Optional<Drawn> draw(MoveLine line) {
        Map<String, String> untold = new HashMap<>();
        return attempt(Lockstep.PLAY, untold, () -> {
            B board = boardAt(line);
            Map<String, List<String>> paths = new LinkedHashMap<>();
            attempt(
                            Lockstep.LEGAL_MOVES,
                            untold,
                            () -> rules.outcome(board).isPresent() ? List.<M>of() : rules.legalMoves(board))
                    .orElse(List.of())
                    .forEach(move -> paths.put(
                            notation.write(board, move),
                            move.path().stream().map(notation::name).toList()));
            return new Drawn(Scene.of(game.view(board), game), paths);
        });
    }

    /** The board at the end of a line, whose moves are taken to be legal. */
    B boardAt(MoveLine line) {
        if (boards.isEmpty() || !from.equals(line.from())) {
            B start = line.from().isEmpty()
                    ? rules.start()
                    : game.<Positions<B>>capability(Positions.class)
                            .orElseThrow()
                            .readPosition(line.from());
            boards.clear();
            texts.clear();
            boards.add(start);
            from = line.from();
        }
        int shared = Arrays.mismatch(texts.toArray(), line.moves().toArray());
        if (shared >= 0) {
            texts.subList(shared, texts.size()).clear();
            boards.subList(shared + 1, boards.size()).clear();
        }
        for (String text : line.moves().subList(texts.size(), line.moves().size())) {
            B board = boards.get(texts.size());
            boards.add(Objects.requireNonNull(rules.play(board, read(board, text)), "play returned null"));
            texts.add(text);
        }
        return boards.get(texts.size());
    }

    /** Whether another game draws its start on the same cells, with the same text for what is on them. */
    public boolean drawsLike(LocalGame<?, ?> other) {
        return contentsAtStart().equals(other.contentsAtStart());
    }

    private Optional<Map<String, String>> contentsAtStart() {
        return draw(MoveLine.START).map(drawn -> Snapshot.contentsOf(drawn.scene()));
    }

    /** Why a move is refused at the end of a line, in the game's own words. */
    public String sentenceAgainst(String move, MoveLine line) {
        B board = boardAt(line);
        return new Narrator<>(game)
                .message(board, rules.check(board, read(board, move)).orElseThrow());
    }

    /** The id of the rule that refuses a typed move, if one does. */
    Optional<String> refusal(B board, String text) {
        try {
            return rules.check(board, read(board, text)).map(Violation::rule);
        } catch (IllegalMoveException unread) {
            return Optional.of(Violation.MALFORMED);
        }
    }

    M read(B board, String text) {
        return notation.read(board, Spelling.normalise(text));
    }

    private Map<String, Integer> weighed(B board) {
        Optional<Chance<B, M>> rolling = Chance.in(game).filter(chance -> chance.isChanceTurn(board));
        Map<String, Integer> moves = new TreeMap<>();
        for (M move : rules.legalMoves(board)) {
            moves.put(
                    notation.write(board, move),
                    rolling.map(chance -> chance.weight(board, move)).orElse(0));
        }
        return moves;
    }

    private List<String> views(Hidden<B, M> secrets) {
        List<String> views = new ArrayList<>();
        for (int seat = Hidden.SPECTATOR; seat < game.sides().size(); seat++) {
            String move = "";
            if (!texts.isEmpty()) {
                B before = boards.get(texts.size() - 1);
                M seen = secrets.moveSeenBy(before, read(before, texts.get(texts.size() - 1)), seat);
                move = "the move " + notation.write(secrets.seenBy(before, seat), seen) + " and ";
            }
            View view = game.view(secrets.seenBy(boards.get(texts.size()), seat));
            views.add((seat == Hidden.SPECTATOR ? "a spectator" : "seat " + (seat + 1)) + " sees " + move
                    + cellsOf(view) + countersOf(view));
        }
        return views;
    }

    private String describe(Outcome outcome) {
        List<Integer> places = outcome.places(narrator.sides().size());
        if (places.size() == 1) {
            return outcome.winner().isPresent() ? "solved" : "over, and not solved";
        } else if (places.size() == 2) {
            return outcome.winner().map(side -> narrator.name(side) + " wins").orElse("a draw");
        }
        return narrator.ranking(outcome).stream()
                .map(side -> places.get(side.index()) + ". " + narrator.name(side))
                .collect(Collectors.joining(", "));
    }

    private Map<String, String> cellsOf(View view) {
        Map<String, String> cells = new TreeMap<>();
        for (Place place : view.places()) {
            if (!place.stack().isEmpty() || !place.text().isEmpty()) {
                cells.put(notation.name(place.cell()), Snapshot.contentOf(place));
            }
        }
        return cells;
    }

    private static Map<String, String> countersOf(View view) {
        Map<String, String> counters = new TreeMap<>();
        view.counters().forEach(counter -> counters.put(Snapshot.nameOf(counter), counter.value()));
        return counters;
    }

    private static <T> Optional<T> attempt(String rule, Map<String, String> faults, Supplier<T> question) {
        try {
            return Optional.of(question.get());
        } catch (IllegalMoveException unread) {
            faults.put(rule, "does not know the move");
        } catch (RuntimeException | AssertionError | LinkageError | StackOverflowError thrown) {
            faults.put(rule, "threw " + Blame.describe(thrown));
        }
        return Optional.empty();
    }
}
