package dev.plyboard.go.record;

import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.go.rules.Handicap;
import dev.plyboard.sgf.SgfGame;
import dev.plyboard.sgf.SgfNode;
import dev.plyboard.sgf.SgfProperty;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A game of a Go server's own format, gathered line by line as the SGF that says the same. */
final class GoServerGame {
    private static final int USUAL_SIZE = 19;
    private static final int MOST_ODDITIES = 100;

    private final SgfNode root;
    /** The main line. */
    private final List<SgfNode> nodes = new ArrayList<>();

    private final Set<SgfNode> branched = new HashSet<>();
    private final List<String> oddities = new ArrayList<>();
    private Optional<Fault> fault = Optional.empty();
    private int size = USUAL_SIZE;
    private boolean rowsGoUp;

    GoServerGame(int line) {
        root = new SgfNode(line);
        nodes.add(root);
        set("GM", "1");
    }

    /** Gives the root a property, unless it has that already or the value is blank. */
    void set(String name, String value) {
        if (!value.isBlank() && !root.has(name)) {
            root.addText(name, value.strip());
        }
    }

    /** Takes the date from a text that begins with year, month and day, however they are divided. */
    void setDate(String text) {
        Matcher date =
                Pattern.compile("(\\d{4})\\D{0,3}?(\\d\\d?)\\D{0,3}?(\\d\\d?)").matcher(text.strip());
        if (date.lookingAt()) {
            int month = Integer.parseInt(date.group(2));
            set(
                    "DT",
                    String.format(Locale.ROOT, "%s-%02d-%02d", date.group(1), month, Integer.parseInt(date.group(3))));
        }
    }

    SgfNode root() {
        return root;
    }

    /** Makes the rows count from the bottom. */
    void setRowsGoUp(boolean up) {
        rowsGoUp = up;
    }

    int size() {
        return size;
    }

    void setSize(int line, String text) {
        if (text.strip().matches("[1-9]|1\\d|2[0-5]")) {
            size = Integer.parseInt(text.strip());
            set("SZ", text);
        } else {
            stop(line, "'" + PlainText.excerpt(text) + "' is no size of a board");
        }
    }

    /** Korean servers use the usual star points, so the third stone is in the upper left corner. */
    void placeHandicap(int line, int stones) {
        Handicap handicap = new Handicap(stones, Handicap.Placing.FIXED);
        Size board = new Size(size, size);
        if (stones > handicap.mostOn(board)) {
            stop(line, "a handicap of " + stones + " does not fit on the star points");
        } else if (handicap.isTaken()) {
            set("HA", "" + stones);
            handicap.starPoints(board).forEach(point -> setUp("B", point.x(), size - 1 - point.y()));
        }
    }

    /** A stone that is there at the start. Columns and rows count from 0, as a rule at the upper left. */
    void setUp(String colour, int column, int row) {
        root.add("A" + colour, List.of(point(column, row)));
    }

    void play(int line, String colour, int column, int row) {
        if (!contains(column, row)) {
            stop(line, "the move lies off the board");
        } else {
            add(line, colour, point(column, row));
        }
    }

    void pass(int line, String colour) {
        add(line, colour, "");
    }

    /** The colour whose turn it is. */
    String toMove() {
        SgfNode last = nodes.get(nodes.size() - 1);
        return last.has("B") || last.has("AB") ? "W" : "B";
    }

    int moves() {
        return nodes.size() - 1;
    }

    /** The node after so many moves, if there are so many. */
    Optional<SgfNode> after(int moves) {
        return moves >= 0 && moves < nodes.size() ? Optional.of(nodes.get(moves)) : Optional.empty();
    }

    /** Adds a move that is not the game's. It may lead the other lines from a node, but never the game itself. */
    SgfNode branch(SgfNode from, int line, SgfProperty move, boolean leads) {
        boolean fromTheGame = !branched.contains(from);
        if (fromTheGame && from.children().isEmpty()) {
            // An empty node keeps the game's end where it is.
            from.addChild(new SgfNode(line));
        }
        SgfNode node = new SgfNode(line);
        node.properties().add(move);
        from.children().add(leads && !fromTheGame ? 0 : from.children().size(), node);
        branched.add(node);
        return node;
    }

    /** Whether no more moves are taken, after a fault or past the limit. */
    boolean hasStopped() {
        return fault.isPresent() || nodes.size() + branched.size() > RecordLimits.NODES;
    }

    void warn(int line, String warning) {
        if (oddities.size() < MOST_ODDITIES) {
            oddities.add("line " + line + ": " + warning);
        }
    }

    /** The moves so far stand, and no later one is taken. */
    void stop(int line, String message) {
        stop(Fault.unreadable(Fault.SYNTAX, line, message));
    }

    void stop(Fault found) {
        fault = fault.or(() -> Optional.of(found));
    }

    SgfGame finish(RecordInput input) {
        if (input.isGameTooLarge()) {
            throw RecordLimits.gameTooLarge(root.line());
        } else if (nodes.size() + branched.size() > RecordLimits.NODES) {
            throw RecordLimits.tooManyNodes(root.line());
        }
        return new SgfGame(root, oddities, fault);
    }

    /** A decimal without its needless noughts, or any other text as it is. */
    static String number(String text) {
        return text.strip().replaceFirst("^(-?\\d+\\.\\d*?)0*$", "$1").replaceFirst("\\.$", "");
    }

    /** The next line, without white space or a byte order mark around it. */
    static String nextLine(RecordInput input) {
        return input.readLine().replace('\uFEFF', ' ').replace('\u00A0', ' ').strip();
    }

    private void add(int line, String colour, String point) {
        if (!hasStopped()) {
            SgfNode node = new SgfNode(line);
            node.add(colour, List.of(point));
            nodes.get(nodes.size() - 1).children().add(0, node);
            nodes.add(node);
        }
    }

    boolean contains(int column, int row) {
        return new Size(size, size).contains(new Point(column, row));
    }

    String point(int column, int row) {
        return "" + (char) ('a' + column) + (char) ('a' + (rowsGoUp ? size - 1 - row : row));
    }
}
