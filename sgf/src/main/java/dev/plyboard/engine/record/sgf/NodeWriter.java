package dev.plyboard.engine.record.sgf;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Place;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.TreeWalk;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.own.Statements;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.sgf.SgfNode;
import dev.plyboard.sgf.SgfProperty;
import dev.plyboard.sgf.SgfText;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Turns entries into nodes of FF[4]. */
final class NodeWriter {
    /** Notes could not hold these as unknown properties without changing the game. */
    private static final Set<String> STEPS = Set.of("B", "W", "AB", "AW", "AE", "PL", "C");

    private final Transcript<?, ?> transcript;
    private final SgfFormat format;
    private final SgfPoints points;
    private final Statements statements;
    private final Function<String, Move> moves;

    NodeWriter(Transcript<?, ?> transcript, SgfFormat format) {
        this.transcript = transcript;
        this.format = format;
        points = new SgfPoints(format.sizeOf(transcript.game()));
        statements = new Statements(transcript.game());
        moves = movesOf(transcript.game());
    }

    SgfNode tree() {
        SgfNode root = root();
        Entry end = transcript.root().lineEnd();
        TreeWalk.beneath(
                transcript.root(), Entry::children, root, (parent, entry) -> parent.addChild(node(entry, end)));
        return root;
    }

    private SgfNode node(Entry entry, Entry end) {
        SgfNode node = new SgfNode(0);
        step(entry.action(), node);
        boolean counted = entry.action() instanceof Action.Event event && event.step() instanceof Step.AgreedCount;
        notes(entry.notes(), node, counted, Set.of());
        Optional<Clock> left = entry.notes().clock();
        if (entry.action() instanceof Action.Play play && left.isPresent()) {
            play.side().ifPresent(side -> SgfClocks.addTimeLeft(left.get(), letter(side), node));
        } else if (counted && entry.equals(end)) {
            transcript.ending().ifPresent(ended -> territory(ended, node));
        }
        return node;
    }

    private SgfNode root() {
        SgfNode root = new SgfNode(0);
        Notes notes = transcript.root().notes();
        root.addText("FF", "4");
        root.addText("GM", Integer.toString(format.gameNumber()));
        root.addText("CA", "UTF-8");
        root.addText("SZ", points.size().toString().replace('x', ':'));
        if (!notes.properties().containsKey(SgfNames.PREFIX + "AP")) {
            root.addText("AP", SgfNames.APPLICATION);
        }
        Map<String, List<String>> kept = new LinkedHashMap<>();
        format.settingNames()
                .forEach(name -> Optional.ofNullable(notes.properties().get(SgfNames.PREFIX + name))
                        .ifPresent(values -> kept.put(name, values)));
        format.settingsOf(transcript.game(), kept, embedded -> embed(embedded, root))
                .forEach(root::add);
        transcript
                .tagsWithResult(end -> end.briefResult().orElseThrow())
                .forEach((tag, value) -> SgfNames.nameOf(tag, SgfNames.TAGS)
                        .ifPresentOrElse(name -> root.addText(name, value), () -> embed(Header.tag(tag, value), root)));
        startingStones(transcript.game(), root);
        notes(notes, root, false, kept.keySet());
        notes.clock().ifPresent(control -> SgfClocks.addControl(control, root));
        return root;
    }

    /** Other programs start from an empty board, so a fixed handicap is written out like any set-up. */
    private <B extends Board, M extends Move> void startingStones(Game<B, M> game, SgfNode root) {
        B start = game.rules().start();
        Optional<SetUp> setUp =
                transcript.root().action() instanceof SetUp given ? Optional.of(given) : Optional.empty();
        B board = setUp.map(given -> given.applyTo(game, start)).orElse(start);
        for (Place place : game.view(board).places()) {
            place.piece().ifPresent(piece -> root.add("A" + letter(piece.side()), List.of(points.value(place.cell()))));
        }
        if (setUp.isPresent() || board.toMove() != Side.BLACK) {
            root.addText("PL", letter(board.toMove()));
        }
        setUp.ifPresent(given -> position(given, root));
    }

    private void step(Action action, SgfNode node) {
        if (action instanceof SetUp setUp) {
            for (SetUp.Edit edit : setUp.edits()) {
                node.add(edit.piece().map(piece -> "A" + letter(piece.side())).orElse("AE"), values(edit.cells()));
            }
            setUp.turn().ifPresent(side -> node.addText("PL", letter(side)));
            position(setUp, node);
        } else if (action instanceof Action.Play play
                && play.side().isPresent()
                && value(play.text()).isPresent()) {
            node.add(letter(play.side().get()), List.of(value(play.text()).orElseThrow()));
        } else if (!action.equals(Action.NONE)) {
            embed(statements.write(action, 0), node);
        }
    }

    private void position(SetUp setUp, SgfNode node) {
        if (setUp.position().isPresent()) {
            statements.write(setUp).forEach(statement -> embed(statement, node));
        }
    }

    /** The value for a move, if it is a point or a pass. */
    private Optional<String> value(String text) {
        if (text.startsWith("[") && text.endsWith("]")) {
            return Optional.of(text.substring(1, text.length() - 1));
        } else if (text.equalsIgnoreCase(Pass.PASS.toString())) {
            return Optional.of("");
        }
        try {
            return moves.apply(text) instanceof Point point && points.size().contains(point)
                    ? Optional.of(points.value(point))
                    : Optional.empty();
        } catch (IllegalMoveException e) {
            return Optional.empty();
        }
    }

    private void notes(Notes notes, SgfNode node, boolean counted, Set<String> written) {
        if (!notes.comment().isEmpty()) {
            node.addText("C", notes.comment());
        }
        Map<Mark, List<Cell>> otherMarks = new LinkedHashMap<>();
        notes.marks()
                .forEach((mark, cells) -> SgfNames.nameOf(mark, SgfNames.MARKS)
                        .filter(name -> !counted)
                        .ifPresentOrElse(name -> node.add(name, values(cells)), () -> otherMarks.put(mark, cells)));
        notes.labels()
                .forEach((cell, text) -> node.add("LB", List.of(points.value(cell) + ":" + SgfText.escapePart(text))));
        Map<String, List<String>> foreign = new LinkedHashMap<>();
        notes.properties().forEach((key, values) -> {
            String name = key.startsWith(SgfNames.PREFIX) ? key.substring(SgfNames.PREFIX.length()) : "";
            // Some records repeat a root's properties further on, where they would look like another game.
            if (!SgfProperty.isName(name) || STEPS.contains(name) || SgfNames.OF_THE_FILE.contains(name)) {
                foreign.put(key, values);
            } else if (!written.contains(name)) {
                node.add(name, values);
            }
        });
        notes.clock().ifPresent(clock -> foreign.remove(Notes.CLOCK));
        statements.write(new Notes("", otherMarks, Map.of(), foreign)).forEach(statement -> embed(statement, node));
    }

    /** An agreed count as other programs show it. SGF counts the point under a dead stone as territory. */
    private void territory(Node<?, ?> end, SgfNode node) {
        View view = Scene.of(end).view();
        for (Place place : view.places()) {
            for (Side side : List.of(Side.BLACK, Side.WHITE)) {
                boolean overDead = place.marks().contains(Mark.DEAD)
                        && place.piece().filter(piece -> piece.side() != side).isPresent();
                if (overDead
                        || place.marks().contains(side == Side.BLACK ? Mark.BLACK_TERRITORY : Mark.WHITE_TERRITORY)) {
                    node.add("T" + letter(side), List.of(points.value(place.cell())));
                }
            }
        }
    }

    private List<String> values(List<Cell> cells) {
        return cells.stream().map(points::value).toList();
    }

    private static void embed(String statement, SgfNode node) {
        node.addText(SgfFormat.STATEMENTS, statement);
    }

    private static String letter(Side side) {
        return side == Side.BLACK ? "B" : "W";
    }

    /** A point is spelled alike on every board. */
    private static <B extends Board, M extends Move> Function<String, Move> movesOf(Game<B, M> game) {
        B start = game.rules().start();
        return text -> game.notation().read(start, Spelling.normalise(text));
    }
}
