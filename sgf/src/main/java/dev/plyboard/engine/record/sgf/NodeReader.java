package dev.plyboard.engine.record.sgf;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.Piece;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.TreeWalk;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.record.own.Statements;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.sgf.SgfNode;
import dev.plyboard.sgf.SgfProperty;
import dev.plyboard.sgf.SgfText;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** Turns SGF nodes into entries. A node with both set-up and a move, or with two moves, becomes several. */
final class NodeReader {
    private static final int LONGEST_JOINED_TAG = 1000;
    private static final Set<String> STEPS = Set.of("B", "W", "AB", "AW", "AE", "PL", SgfFormat.STATEMENTS);

    private final Transcript<?, ?> transcript;
    private final SgfFormat format;
    private final SgfPoints points;
    private final Statements statements;
    private final Map<String, String> prefixed = new HashMap<>();

    private NodeReader(Transcript<?, ?> transcript, SgfFormat format) {
        this.transcript = transcript;
        this.format = format;
        points = new SgfPoints(format.sizeOf(transcript.game()));
        statements = new Statements(transcript.game());
    }

    static Transcript<?, ?> read(SgfNode root, Game<?, ?> game, SgfFormat format, Warnings warnings) {

        Transcript<?, ?> transcript = new Transcript<>(game, new Entry(root.line(), Action.NONE), warnings);
        NodeReader reader = new NodeReader(transcript, format);
        Entry first = reader.read(root, transcript.root(), true);
        TreeWalk.beneath(root, SgfNode::children, first, (parent, node) -> reader.read(node, parent, false));
        return transcript;
    }

    /** Adds a node's entries, and returns the last. */
    private Entry read(SgfNode node, Entry parent, boolean isRoot) {
        Entry last = parent;
        Optional<SetUp> setUp = setUp(node, isRoot);
        if (isRoot) {
            setUp.ifPresent(parent::setAction);
        } else if (setUp.isPresent()) {
            last = last.add(new Entry(node.line(), setUp.get()));
        }
        for (SgfProperty property : node.properties()) {
            if (mover(property).isPresent()) {
                for (String value : property.values()) {
                    String text = points.moveText(value, transcript.game().notation());
                    last = last.add(new Entry(node.line(), new Action.Play(mover(property), text)));
                }
            }
        }
        last = last.equals(parent) && !isRoot ? last.add(new Entry(node.line(), Action.NONE)) : last;
        Entry noted = isRoot ? parent : last;
        for (String embedded : node.values(SgfFormat.STATEMENTS)) {
            if (!statements.readEmbedded(SgfText.unescape(embedded), noted, !isRoot)) {
                keep(SgfFormat.STATEMENTS, List.of(embedded), noted);
            }
        }
        for (SgfProperty property : node.properties()) {
            if (!STEPS.contains(property.name()) && !(isRoot && takenAtRoot(property))) {
                note(property, noted);
            }
        }
        noted.settleNotes();
        return last;
    }

    private Optional<SetUp> setUp(SgfNode node, boolean isRoot) {
        List<SetUp.Edit> edits = new ArrayList<>(0);
        edit(node, "AE", Optional.empty(), edits);
        edit(node, "AB", Optional.of(Piece.stone(Side.BLACK)), edits);
        edit(node, "AW", Optional.of(Piece.stone(Side.WHITE)), edits);
        Optional<Side> turn = node.text("PL").flatMap(NodeReader::side);
        if (edits.isEmpty() && turn.isEmpty()) {
            return Optional.empty();
        }
        boolean handicap = isRoot && node.has("HA") && node.has("AB") && !node.has("AW");
        turn = turn.or(() -> nextMover(node)).or(() -> Optional.of(Side.WHITE).filter(white -> handicap));
        SetUp setUp = new SetUp(Optional.empty(), edits, turn);
        return isRoot ? fromEmptyBoard(transcript.game(), setUp) : Optional.of(setUp);
    }

    /** A root's stones are all that there are, also in a game that starts with some. */
    private static <B extends Board, M extends Move> Optional<SetUp> fromEmptyBoard(Game<B, M> game, SetUp setUp) {
        B start = game.rules().start();
        List<Cell> given = game.view(start).places().stream()
                .filter(place -> place.piece().isPresent())
                .map(place -> place.cell())
                .toList();
        if (given.isEmpty()) {
            return Optional.of(setUp);
        }
        setUp.edits().add(0, new SetUp.Edit(Optional.empty(), given));
        SetUp change = SetUp.between(game, start, setUp.applyTo(game, start));
        return change.edits().isEmpty() && change.turn().equals(Optional.of(start.toMove()))
                ? Optional.empty()
                : Optional.of(setUp);
    }

    private void edit(SgfNode node, String name, Optional<Piece> piece, List<SetUp.Edit> edits) {
        List<String> usable = new ArrayList<>(0);
        for (String value : node.values(name)) {
            if (points.isArea(value)) {
                usable.add(value);
            } else if (!value.isBlank()) {
                String what = name + "[" + PlainText.excerpt(value) + "]";
                transcript.warnings().add(node.line(), what + " is no point of the board, and is passed over");
            }
        }
        if (!usable.isEmpty()) {
            edits.add(new SetUp.Edit(piece, points.cells(usable)));
        }
    }

    /** Few records say whose turn it is after a set-up: it is that of whoever moves next. */
    private static Optional<Side> nextMover(SgfNode from) {
        SgfNode node = from;
        while (!node.has("B") && !node.has("W") && !node.children().isEmpty()) {
            node = node.children().get(0);
            if (node.has("AB") || node.has("AW") || node.has("AE") || node.has("PL")) {
                return Optional.empty();
            }
        }
        return node.properties().stream()
                .flatMap(property -> mover(property).stream())
                .findFirst();
    }

    private boolean takenAtRoot(SgfProperty property) {
        String name = property.name();
        String tag = SgfNames.TAGS.get(name);
        if (tag != null) {
            for (String value : property.values()) {
                transcript.tags().merge(tag, SgfText.unescape(value), NodeReader::both);
            }
        }
        return tag != null
                || SgfNames.OF_THE_FILE.contains(name)
                || format.settingNames().contains(name)
                || (name.equals("AP") && property.values().equals(List.of(SgfNames.APPLICATION)));
    }

    /** A tag that is given again is joined to the first, as long as that still looks like a name. */
    private static String both(String first, String second) {
        return first.equals(second) || second.isBlank() || first.length() > LONGEST_JOINED_TAG
                ? first
                : first.isBlank() ? second : first + ", " + second;
    }

    private void note(SgfProperty property, Entry entry) {
        List<String> values = property.values();
        // FF[3] and earlier had M for a mark and L for letters.
        Mark mark = SgfNames.MARKS.get(property.name().equals("M") ? "MA" : property.name());
        if (property.name().equals("C")) {
            values.forEach(value -> entry.comment(SgfText.unescape(value)));
        } else if (mark != null && values.stream().allMatch(points::isArea)) {
            boolean followsFromTheCount = entry.action() instanceof Action.Event event
                    && event.step() instanceof Step.AgreedCount
                    && (mark == Mark.BLACK_TERRITORY || mark == Mark.WHITE_TERRITORY);
            if (!followsFromTheCount) {
                entry.mark(mark, points.cells(values));
            }
        } else if (property.name().equals("LB") || property.name().equals("L")) {
            for (int i = 0; i < values.size(); i++) {
                label(values.get(i) + (property.name().equals("L") ? ":" + (char) ('a' + i % 26) : ""), entry);
            }
        } else {
            keep(property.name(), values, entry);
        }
    }

    private void label(String value, Entry entry) {
        int colon = value.indexOf(':');
        Optional<Point> point = points.point(value.substring(0, Math.max(0, colon)));
        point.ifPresentOrElse(
                cell -> entry.label(cell, SgfText.unescape(value.substring(colon + 1))),
                () -> keep("LB", List.of(value), entry));
    }

    private void keep(String name, List<String> values, Entry entry) {
        entry.property(prefixed.computeIfAbsent(name, SgfNames.PREFIX::concat), values);
    }

    private static Optional<Side> mover(SgfProperty property) {
        return property.name().length() == 1 ? side(property.name()) : Optional.empty();
    }

    private static Optional<Side> side(String value) {
        return switch (value.toUpperCase(Locale.ROOT)) {
            case "B", "1", "BLACK" -> Optional.of(Side.BLACK);
            case "W", "2", "WHITE" -> Optional.of(Side.WHITE);
            default -> Optional.empty();
        };
    }
}
