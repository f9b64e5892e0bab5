package dev.plyboard.go.record;

import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.go.rules.Handicap;
import dev.plyboard.sgf.SgfGame;
import dev.plyboard.sgf.SgfNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A game of a Go server's own format, gathered line by line as the SGF that says the same. */
final class GoServerGame {
    static final int USUAL_SIZE = 19;

    private final SgfNode root;
    private final List<SgfNode> nodes = new ArrayList<>();
    private final List<String> oddities = new ArrayList<>();
    private Optional<Fault> fault = Optional.empty();
    private int size = USUAL_SIZE;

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

    /** A stone that is there at the start. Columns and rows count from 0 at the upper left. */
    void setUp(String colour, int column, int row) {
        root.add("A" + colour, List.of(point(column, row)));
    }

    void play(int line, String colour, int column, int row) {
        if (column < 0 || row < 0 || column >= size || row >= size) {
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

    /** Adds to the comment after so many moves, and says whether there are so many. */
    boolean comment(int move, String text) {
        if (move >= 0 && move < nodes.size()) {
            nodes.get(move).addText("C", text);
        }
        return move >= 0 && move < nodes.size();
    }

    void warn(int line, String warning) {
        oddities.add("line " + line + ": " + warning);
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
        } else if (nodes.size() > RecordLimits.NODES) {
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
        if (fault.isEmpty() && nodes.size() <= RecordLimits.NODES) {
            SgfNode node = new SgfNode(line);
            node.add(colour, List.of(point));
            nodes.get(nodes.size() - 1).children().add(node);
            nodes.add(node);
        }
    }

    private static String point(int column, int row) {
        return "" + (char) ('a' + column) + (char) ('a' + row);
    }
}
