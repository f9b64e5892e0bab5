package dev.plyboard.engine.explain;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** What a move has changed, found by comparing the views before and after it. This works for every game. */
final class MoveChanges<B extends Board, M extends Move> {
    private final Presentation<B, M> look;
    private final Narrator<B, M> narrator;
    private final B before;
    private final Node<B, M> after;

    /** The cells that changed in the same way, by a sentence with braces for them. */
    private final Map<String, List<Cell>> cells = new LinkedHashMap<>();

    MoveChanges(Presentation<B, M> look, B before, Node<B, M> after) {
        this.look = look;
        this.before = before;
        this.after = after;
        narrator = new Narrator<>(look);
        Map<Cell, Place> old = new HashMap<>();
        look.view(before).places().forEach(place -> old.put(place.cell(), place));
        look.view(after.board()).places().forEach(place -> compare(old.getOrDefault(place.cell(), place), place));
    }

    String inWords() {
        List<String> sentences = new ArrayList<>();
        int taken = after.board().capturedBy(before.toMove()) - before.capturedBy(before.toMove());
        if (taken > 0) {
            sentences.add("It captures " + taken);
        }
        cells.forEach((template, changed) -> sentences.add(narrator.fill(before, template, List.of(changed))));
        List<View.Counter> counters = look.view(before).counters();
        for (View.Counter counter : look.view(after.board()).counters()) {
            if (!counters.contains(counter)) {
                String owner =
                        counter.side().map(side -> narrator.name(side) + "'s ").orElse("The ");
                sentences.add(owner + counter.name() + ": now " + counter.value());
            }
        }
        Side next = after.board().toMove();
        String turn = after.isChanceTurn() ? " is to roll" : next == before.toMove() ? " moves again" : " is to move";
        sentences.add(after.result().map(narrator::announce).orElse(narrator.name(next) + turn));
        return String.join(". ", sentences);
    }

    /** The board afterwards. A changed cell is pointed out unless it has a mark already. */
    Scene scene() {
        Scene scene = Scene.of(after, look);
        List<Cell> changed = cells.values().stream().flatMap(List::stream).toList();
        View view = scene.view()
                .map(place ->
                        place.marks().isEmpty() && changed.contains(place.cell()) ? place.withMark(Mark.FOCUS) : place);
        return Scene.of(view, look);
    }

    private void compare(Place old, Place now) {
        if (!old.piece().equals(now.piece())) {
            if (now.piece().isEmpty()) {
                note("Gone from {}: " + name(old.piece().orElseThrow()), now);
            } else {
                note("New on {}: " + name(now.piece().get()), now);
            }
        } else if (!old.text().equals(now.text())) {
            note("From " + content(old) + " to " + content(now) + " on {}", now);
        }
    }

    private static String content(Place place) {
        return place.text().isEmpty() ? "nothing" : place.text();
    }

    private String name(Piece piece) {
        return narrator.name(piece.side()) + "'s " + piece.kind();
    }

    private void note(String template, Place place) {
        cells.computeIfAbsent(template, unused -> new ArrayList<>()).add(place.cell());
    }
}
