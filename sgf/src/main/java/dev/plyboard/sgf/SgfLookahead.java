package dev.plyboard.sgf;

import dev.plyboard.engine.record.format.ComingText;
import dev.plyboard.engine.record.format.RecordInput;
import java.util.regex.Pattern;

/**
 * Tells from the coming text whether a bracket opens or closes what it seems to. Servers copy chat into comments without escapes,
 * as in {@code C[Ben [4k]: have fun :)]}, and editors leave a {@code )} too many. Text that follows the grammar is
 * always read by the grammar.
 */
final class SgfLookahead {
    static final int FURTHEST = 1 << 14;

    /** Looking ahead is rationed by the text read, so that the time stays in proportion to it. */
    private static final int PEEKS_PER_LETTER = 32;

    private static final Pattern PROPERTY_IN_CAPITALS = Pattern.compile("[A-Z]++\\s*+\\[");
    private static final Pattern PROPERTY = Pattern.compile("\\p{Alnum}++\\s*+\\[");

    /** A player's rank, as in {@code Ana[3d]}, or a small word, as in {@code hi [ru]}. */
    private static final String CHAT =
            "(?!" + PROPERTY_IN_CAPITALS + ")\\p{Alnum}{3,}+\\s*+\\[\\d|(?![A-Z])\\p{Alnum}{2,}+\\s++\\[";

    private static final Pattern NODE = Pattern.compile(";\\s*+(?!" + CHAT + ")" + PROPERTY);
    private static final Pattern ROOT = Pattern.compile("\\s*+;\\s*+(?i:GM|FF)\\[.]");
    private static final Pattern MORE_NODES = Pattern.compile("[\\s)]*+(?:(?!" + ROOT + ")" + NODE + "|[BW]\\[..])");
    private static final Pattern PLAIN_SGF = Pattern.compile("\\s*+(?:[;()]|" + PROPERTY_IN_CAPITALS + ")");

    private final RecordInput input;
    private final ComingText text = new ComingText(this::peek, FURTHEST);
    private long ration = 16L * FURTHEST;

    SgfLookahead(RecordInput input) {
        this.input = input;
    }

    void letterWasRead() {
        ration += PEEKS_PER_LETTER;
    }

    /** {@code ;GM[1]} or {@code ;FF[4]} stands here. Only a root says that, so a game before it has lost its end. */
    boolean opensRoot(int at) {
        return text.has(ROOT, at);
    }

    /** Whether nodes follow the {@code )} just read, which therefore did not end the game. */
    boolean nodesGoOn() {
        return text.has(MORE_NODES, 0);
    }

    /**
     * Whether the {@code ]} just read is part of a text: no plain SGF follows it, and another {@code ]} comes before the
     * next node.
     *
     * @param depth how many {@code )} would end the game
     * @param mayBeList whether the property may have another value
     */
    boolean textGoesOn(int depth, boolean mayBeList) {
        int at = 0;
        for (int open = depth; Character.isWhitespace(peek(at)) || ";()".indexOf(peek(at)) >= 0; at++) {
            open += peek(at) == '(' ? 1 : peek(at) == ')' ? -1 : 0;
            if (open == 0) {
                return gameGoesOnAfterSpareBracket();
            }
        }
        boolean plain = (mayBeList && peek(at) == '[') || text.has(PROPERTY_IN_CAPITALS, at);
        return !plain && spareBracket(0, text.has(PROPERTY, at)) >= 0;
    }

    /** The text after a game may have brackets of its own. */
    private boolean gameGoesOnAfterSpareBracket() {
        int spare = spareBracket(0, true);
        while (spare >= 0 && !text.has(PLAIN_SGF, spare + 1)) {
            spare = spareBracket(spare + 1, true);
        }
        return spare >= 0;
    }

    /**
     * Where a {@code ]} comes that closes no value, or -1 if a node comes first.
     *
     * @param anyPair whether every {@code [} opens a value, and not only one after a capital or another value
     */
    private int spareBracket(int from, boolean anyPair) {
        boolean inValue = false;
        for (int at = from; peek(at) >= 0 && !(peek(at) == ';' && text.has(NODE, at)); at++) {
            if (peek(at) == '\\') {
                at++;
            } else if (peek(at) == '[') {
                int before = at == 0 ? ']' : peek(at - 1);
                inValue |= anyPair || before == ']' || ('A' <= before && before <= 'Z');
            } else if (peek(at) == ']') {
                if (!inValue) {
                    return at;
                }
                inValue = false;
            }
        }
        return -1;
    }

    private int peek(int ahead) {
        if (ahead >= FURTHEST || ration == 0) {
            return -1;
        }
        ration--;
        return input.peek(ahead);
    }
}
