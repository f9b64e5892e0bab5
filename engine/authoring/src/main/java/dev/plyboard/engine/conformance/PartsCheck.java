package dev.plyboard.engine.conformance;

import static dev.plyboard.engine.conformance.Requirement.PATHS;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.capability.Stepwise;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.tree.Watchdog;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** Where moves are made in parts: every way through them can be clicked and drawn, and they give just the legal moves. */
record PartsCheck<B extends Board, M extends Move>(
        ObservedBoard<B, M> now, Presentation<B, M> shown, Stepwise<B, M> stepwise) {
    private static final int MOST_BOARDS = 100_000;

    void examine() {
        Set<B> seen = new HashSet<>(Set.of(now.board()));
        Deque<B> waiting = new ArrayDeque<>(seen);
        Set<M> made = new HashSet<>();
        while (!waiting.isEmpty()) {
            Watchdog.beat();
            B board = waiting.remove();
            Map<List<Cell>, B> parts = stepwise.parts(board);
            examineClicks(parts.keySet(), shown.view(board));
            if (parts.isEmpty()) {
                M move = stepwise.moveOf(now.board(), board);
                now.require(PATHS, move != null && now.legal().contains(move), "some parts add up to no legal move");
                made.add(move);
            }
            parts.values().stream().filter(seen::add).forEach(waiting::add);
            now.require(PATHS, seen.size() <= MOST_BOARDS, "the parts of one move lead to over {} boards", MOST_BOARDS);
        }
        for (M move : now.moves()) {
            now.require(PATHS, move.path().isEmpty() || made.contains(move), "no parts add up to {}", move);
        }
    }

    private void examineClicks(Set<List<Cell>> paths, View view) {
        Set<Cell> targets = view.places().stream().map(Place::target).collect(Collectors.toSet());
        for (List<Cell> path : paths) {
            now.require(PATHS, !path.isEmpty() && targets.containsAll(path), "the part {} cannot be clicked", path);
            for (int clicks = 1; clicks < path.size(); clicks++) {
                now.require(PATHS, !paths.contains(path.subList(0, clicks)), "the part {} begins with another", path);
            }
        }
    }
}
