package dev.plyboard.checkers.record;

import dev.plyboard.engine.record.format.RecordInput;
import java.util.Set;
import java.util.regex.Pattern;

/** Cuts PDN into tokens. It looks ahead without reading, so the input stays at the start of the next game. */
final class PdnTokens {
    enum Kind {
        TAG,
        COMMENT,
        LINE_COMMENT,
        OPEN,
        CLOSE,
        NUMBER,
        MOVE,
        STRENGTH,
        GLYPH,
        SET_UP,
        RESULT,
        WORD,
        /** A tag or comment that never closes; the text says which. */
        UNCLOSED
    }

    /** A token. Only a tag has a name. */
    record Token(Kind kind, int line, String name, String text) {}

    static final Set<String> RESULTS = Set.of("1-0", "0-1", "2-0", "0-2", "1-1", "0-0", "1/2-1/2", "*");

    private static final Pattern SPACE = Pattern.compile("\\s");
    private static final int FURTHEST = 200;

    private final RecordInput input;
    private int lineBreaks = 1;

    PdnTokens(RecordInput input) {
        this.input = input;
    }

    /** Moves on to the next token, and says whether there is one. */
    boolean hasNext() {
        for (int line = input.line(); input.skipSpace(); line = input.line()) {
            lineBreaks += input.line() - line;
        }
        return !input.atEnd();
    }

    /** How many lines have ended since the last token; two make a blank line. */
    int lineBreaks() {
        return lineBreaks;
    }

    /** The name of the tag that comes next, or nothing if none does. */
    String comingTag() {
        if (input.peek(0) != '[') {
            return "";
        }
        StringBuilder name = new StringBuilder();
        int at = pastBlanks(1);
        for (; at < FURTHEST && isNamePart(input.peek(at)); at++) {
            name.append((char) input.peek(at));
        }
        return input.peek(pastBlanks(at)) == '"' ? name.toString() : "";
    }

    /** Whether a game without tags starts here: a move comes next, perhaps after its number, and no words after it. */
    boolean movesAreComing() {
        int at = digits(0);
        at = at > 0 && input.peek(at) == '.' ? at : 0;
        while (at < FURTHEST && (input.peek(at) == '.' || isBlank(input.peek(at)))) {
            at++;
        }
        int end = moveEnd(at);
        int next = pastBlanks(end);
        boolean word = Character.isLetter(input.peek(next)) && squareEnd(next) == next;
        return end > at && !Character.isDigit(input.peek(end)) && (at > 0 || !word);
    }

    boolean commentIsComing() {
        return input.peek(0) == '{' || input.peek(0) == '%';
    }

    void skipLine() {
        input.readLine();
        lineBreaks = 1;
    }

    Token next() {
        int line = input.line();
        String tag = comingTag();
        lineBreaks = 0;
        if (!tag.isEmpty()) {
            return tag(tag, line);
        }
        int first = input.peek(0);
        if (first == '{') {
            return comment(line);
        } else if (first == '%') {
            lineBreaks = 1;
            return new Token(
                    Kind.LINE_COMMENT, line, "", input.readLine().substring(1).strip());
        } else if (first == '!' || first == '?') {
            return take(Kind.STRENGTH, strength(0));
        } else if (first == '(') {
            return strength(1) > 1 && input.peek(strength(1)) == ')'
                    ? take(Kind.STRENGTH, strength(1) + 1)
                    : take(Kind.OPEN, 1);
        } else if (first == ')' || first == '*' || first == '.') {
            return take(first == ')' ? Kind.CLOSE : first == '*' ? Kind.RESULT : Kind.NUMBER, 1);
        } else if (first == '$' && digits(1) > 1) {
            return take(Kind.GLYPH, digits(1));
        } else if (comes("/FEN")) {
            return setUp(line);
        } else if (comes("1/2-1/2")) {
            return take(Kind.RESULT, "1/2-1/2".length());
        } else if (digits(0) > 0 && input.peek(digits(0)) == '.') {
            return take(Kind.NUMBER, digits(0) + 1);
        } else if (moveEnd(0) > 0) {
            String move = SPACE.matcher(take(Kind.MOVE, moveEnd(0)).text()).replaceAll("");
            return new Token(RESULTS.contains(move) ? Kind.RESULT : Kind.MOVE, line, "", move);
        }
        return word(line);
    }

    /** A value ends at a quote before a bracket, since many programs do not escape the quotes inside. */
    private Token tag(String name, int line) {
        while (input.read() != '"') {
            // The name is known already.
        }
        StringBuilder value = new StringBuilder();
        for (int letter = input.read(); letter >= 0 && letter != '\n'; letter = input.read()) {
            boolean endsInBackslash = input.peek(0) == '"' && input.peek(1) == ']' && endsLine(pastBlanks(2));
            if (letter == '\\' && (input.peek(0) == '"' || input.peek(0) == '\\') && !endsInBackslash) {
                keep(value, input.read());
            } else if (letter == '"' && input.peek(pastBlanks(0)) == ']') {
                take(Kind.TAG, pastBlanks(0) + 1);
                return new Token(Kind.TAG, line, name, value.toString());
            } else {
                keep(value, letter);
            }
        }
        lineBreaks = 1;
        return new Token(Kind.UNCLOSED, line, "", "the tag " + name + " lacks its closing '\"]'");
    }

    /** A comment that runs into the tags of another game has lost its brace. */
    private Token comment(int line) {
        input.read();
        StringBuilder text = new StringBuilder();
        for (int letter = input.read(); letter >= 0; letter = input.read()) {
            if (letter == '}') {
                return new Token(Kind.COMMENT, line, "", text.toString().strip());
            } else if (letter == '\n'
                    && !text.isEmpty()
                    && text.charAt(text.length() - 1) == '\n'
                    && !comingTag().isEmpty()) {
                break;
            }
            keep(text, letter);
        }
        return new Token(Kind.UNCLOSED, line, "", "a comment lacks its closing '}'");
    }

    private Token setUp(int line) {
        take(Kind.SET_UP, "/FEN".length());
        StringBuilder text = new StringBuilder();
        for (int letter = input.read(); letter >= 0 && letter != '\n'; letter = input.read()) {
            if (letter == '/') {
                return new Token(
                        Kind.SET_UP, line, "", text.toString().replace("\"", "").strip());
            }
            keep(text, letter);
        }
        return new Token(Kind.UNCLOSED, line, "", "a set-up lacks its closing '/'");
    }

    private Token word(int line) {
        StringBuilder text = new StringBuilder().append((char) input.read());
        while (text.charAt(0) != '}' && input.peek(0) > ' ' && "{}()[".indexOf(input.peek(0)) < 0) {
            keep(text, input.read());
        }
        String word = text.toString();
        return word.equals("½-½") ? new Token(Kind.RESULT, line, "", "1/2-1/2") : new Token(Kind.WORD, line, "", word);
    }

    private Token take(Kind kind, int length) {
        int line = input.line();
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.append((char) input.read());
        }
        return new Token(kind, line, "", text.toString());
    }

    /** Where a move that starts here ends. Columns are lined up with spaces, as in "1- 6"; "c3d4" needs no sign. */
    private int moveEnd(int start) {
        int end = start;
        int at = squareEnd(start);
        while (at > start && at < FURTHEST) {
            int sign = pastBlanks(at);
            boolean signed = "-xX:".indexOf(input.peek(sign)) >= 0;
            int from = signed ? pastBlanks(sign + 1) : at;
            at = squareEnd(from);
            if (at == from || (!signed && Character.isDigit(input.peek(start)))) {
                break;
            }
            end = at;
        }
        return end;
    }

    private int squareEnd(int start) {
        int letter = input.peek(start) | ' ';
        int from = 'a' <= letter && letter <= 'j' ? start + 1 : start;
        int length = digits(from) - from;
        return length == 1 || length == 2 ? from + length : start;
    }

    private int digits(int from) {
        return past(from, "0123456789");
    }

    private int strength(int from) {
        return past(from, "!?");
    }

    private int pastBlanks(int from) {
        return past(from, " \t");
    }

    private int past(int from, String letters) {
        int at = from;
        while (at < from + FURTHEST && letters.indexOf(input.peek(at)) >= 0) {
            at++;
        }
        return at;
    }

    private boolean comes(String text) {
        int at = 0;
        while (at < text.length() && input.peek(at) == text.charAt(at)) {
            at++;
        }
        return at == text.length();
    }

    private boolean endsLine(int at) {
        return input.peek(at) < 0 || input.peek(at) == '\n' || input.peek(at) == '\r';
    }

    private void keep(StringBuilder text, int letter) {
        if (!input.isGameTooLarge()) {
            text.append((char) letter);
        }
    }

    private static boolean isBlank(int letter) {
        return letter == ' ' || letter == '\t';
    }

    private static boolean isNamePart(int letter) {
        return letter == '_' || letter == '-' || (letter < 0x80 && Character.isLetterOrDigit(letter));
    }
}
