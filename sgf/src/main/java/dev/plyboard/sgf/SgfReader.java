package dev.plyboard.sgf;

import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one game of a collection, leniently and without recursion. Text around the game is passed over, and the input
 * is left at the next game.
 */
public final class SgfReader {
    private static final int MOST_ODDITIES = 100;
    private static final int LONGEST_QUOTE = 30;
    private static final int LONGEST_SHARED = 2;
    private static final String STRAY_MOVE = "a move stands outside the brackets of any game, and is not read";

    /** Their values are points, so the first bracket ends each. */
    private static final Set<String> OF_POINTS = Set.of("B", "W", "AB", "AW", "AE");

    /** The end of a text that has run on into the next move. */
    private static final Pattern SWALLOWED_MOVE = Pattern.compile("(?i)(?:^|[;\\]])\\s*+[BW]\\[(?:[a-z]{2})?\\z");

    private final RecordInput input;
    private final SgfLookahead ahead;
    private final SgfNode root;
    private final Deque<SgfNode> forks = new ArrayDeque<>();
    private final List<String> oddities = new ArrayList<>();

    /** Names and points recur all the time, so each is kept once. */
    private final Map<String, String> shared = new HashMap<>();

    /** The text since the last value or bracket, which should be nothing but the next property's name. */
    private final StringBuilder loose = new StringBuilder();

    private final List<String> values = new ArrayList<>();
    private String name = "";
    private SgfNode node;
    private boolean nodeIsOpen;
    private boolean started;
    private boolean afterVariation;
    private int nodes;
    private int depth = 1;
    private int previous = '(';
    private @Nullable Fault cut;
    private @Nullable RecordException excess;

    private SgfReader(RecordInput input) {
        this.input = input;
        ahead = new SgfLookahead(input);

        root = new SgfNode(input.line());
        node = root;
    }

    /**
     * The next game, or nothing if the input holds no more.
     *
     * @throws RecordException if the game is past a limit
     */
    public static Optional<SgfGame> next(RecordInput input) {
        SkippedText before = SkippedText.skip(input);
        return input.read() < 0 ? Optional.empty() : Optional.of(new SgfReader(input).game(before));
    }

    /** Where the first game in a text starts, if one does. */
    public static OptionalInt startIn(String text) {
        Matcher before = SkippedText.UP_TO_GAME.matcher(text);
        return before.find() ? OptionalInt.of(before.end()) : OptionalInt.empty();
    }

    private SgfGame game(SkippedText before) {
        while (depth > 0 && cut == null) {
            if (atEnd()) {
                if (loose.toString().isBlank()) {
                    note("the game lacks its closing ')'");
                } else {
                    cut = Fault.unreadable(
                            Fault.CUT_OFF, input.line(), "the game is cut off in the middle of a property");
                }
                break;
            }
            take(read());
        }
        closeProperty();
        if (excess != null) {
            throw excess;
        }
        SkippedText after = SkippedText.skip(input);
        before.mention().or(after::mention).ifPresent(line -> oddities.add("line " + line + ": " + STRAY_MOVE));
        Optional<Fault> stray =
                before.node().or(after::node).map(line -> Fault.unreadable(Fault.CUT_OFF, line, STRAY_MOVE));
        return new SgfGame(root, oddities, cut == null ? stray : Optional.of(cut));
    }

    private void take(int letter) {
        if (letter == '[') {
            openProperty();
            value();
        } else if (letter == ';' || letter == '(' || letter == ')') {
            passOver(loose.toString());
            closeProperty();
            nodeIsOpen = false;
            switch (letter) {
                case ';' -> openNode();
                case '(' -> openVariation();
                default -> closeVariation();
            }
        } else if (isKeeping()) {
            loose.append((char) letter);
        }
    }

    private void openNode() {
        nodeIsOpen = true;
        if (afterVariation) {
            note("a node follows a variation without a '(' of its own, and is read as another variation");
            afterVariation = false;
        }
        check(++nodes > RecordLimits.NODES, RecordLimits::tooManyNodes);
        if (started && isKeeping()) {
            node = node.addChild(new SgfNode(input.line()));
        }
        started = true;
    }

    private void openVariation() {
        check(depth++ > RecordLimits.DEPTH, RecordLimits::tooDeep);
        afterVariation = false;
        if (isKeeping()) {
            forks.push(node);
        }
    }

    private void closeVariation() {
        if (depth == 1 && ahead.nodesGoOn()) {
            note("a ')' too many is passed over, since more nodes follow");
        } else if (--depth > 0 && isKeeping()) {
            node = forks.pop();
            afterVariation = true;
        }
    }

    /** Starts a property if a name stands before the bracket. */
    private void openProperty() {
        String before = loose.toString().stripTrailing();
        int start = before.length();
        while (start > 0 && before.charAt(start - 1) < 0x80 && Character.isLetterOrDigit(before.charAt(start - 1))) {
            start--;
        }
        passOver(before.substring(0, start));
        String written = before.substring(start);
        if (!written.isEmpty() || values.isEmpty()) {
            closeProperty();
            name = nameOf(written);
            if (!SgfProperty.isName(name)) {
                note("the property '" + quote(written) + "' is dropped: its name is not valid SGF");
            }
            if (!nodeIsOpen) {
                note("a ';' is missing before a node");
                openNode();
            }
        }
    }

    /** Old files mix in small letters, which do not count. A file may also have been put in one case altogether. */
    private static String nameOf(String written) {
        if (written.equalsIgnoreCase("black") || written.equalsIgnoreCase("white")) {
            return written.substring(0, 1).toUpperCase(Locale.ROOT);
        } else if (SgfProperty.isName(written)) {
            return written;
        }
        return written.matches("[a-z]{1,2}") ? written.toUpperCase(Locale.ROOT) : written.replaceAll("[a-z]", "");
    }

    private void value() {
        int firstLine = input.line();
        StringBuilder text = new StringBuilder();
        boolean escaped = false;
        boolean mended = false;
        while (escaped ? input.peek(0) >= 0 : !atEnd()) {
            int letter = read();
            if (letter == ']' && !escaped) {
                if (!isKeeping()) {
                    return;
                } else if (OF_POINTS.contains(name) || !ahead.textGoesOn(depth, !name.equals("C"))) {
                    closeValue(text.toString(), mended);
                    return;
                }
                text.append("\\]");
                mended = true;
            } else if (isKeeping()) {
                text.append((char) letter);
            }
            escaped = !escaped && letter == '\\';
        }
        cut = Fault.unreadable(
                Fault.CUT_OFF, firstLine, "the game is cut off in a value of " + quote(name) + ", which lacks its ']'");
    }

    private void closeValue(String value, boolean mended) {
        if (mended) {
            note("a ']' in " + quote(name) + " lacks its backslash");
        }
        if (value.indexOf('[') >= 0 && SWALLOWED_MOVE.matcher(value).find()) {
            note("a value of " + quote(name) + " ends in a move, which is not played; a ']' may be missing or escaped");
        }
        values.add(share(value));
    }

    private void closeProperty() {
        if (!values.isEmpty() && SgfProperty.isName(name) && isKeeping()) {
            node.add(share(name), values);
        }
        values.clear();
    }

    private void passOver(String text) {
        if (!text.isBlank()) {
            note("'" + quote(text.strip()) + "' is no property, and is passed over");
        }
        loose.setLength(0);
    }

    /** Whether the text ends here, or a line opens the next game. */
    private boolean atEnd() {
        int next = input.peek(0);
        return next < 0 || (next == '(' && previous == '\n' && nodes > 1 && ahead.opensRoot(1));
    }

    private int read() {
        previous = input.read();
        ahead.letterWasRead();
        check(input.isGameTooLarge(), RecordLimits::gameTooLarge);
        return previous;
    }

    private void check(boolean past, IntFunction<RecordException> refusal) {
        if (past && excess == null) {
            excess = refusal.apply(input.line());
            root.children().clear();
        }
    }

    private boolean isKeeping() {
        return excess == null;
    }

    private void note(String message) {
        if (oddities.size() < MOST_ODDITIES) {
            oddities.add("line " + input.line() + ": " + message);
        }
    }

    private String share(String text) {
        return text.length() > LONGEST_SHARED ? text : shared.computeIfAbsent(text, same -> same);
    }

    private static String quote(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) + "..." : text;
    }
}
