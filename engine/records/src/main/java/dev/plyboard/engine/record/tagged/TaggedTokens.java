package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.record.format.RecordInput;
import java.util.Map;
import java.util.regex.Pattern;

/** Cuts a text into tokens. It looks ahead without reading, so the input stays at the start of the next game. */
final class TaggedTokens {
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
        /** A tag, comment or set-up that never closes. The name says which, and the text is what it ran over. */
        UNCLOSED
    }

    /** A token. The name is a tag's, or says what is unclosed. */
    record Token(Kind kind, int line, String name, String text) {
        Token(Kind kind, int line, String text) {
            this(kind, line, "", text);
        }
    }

    /** No text begins with two of these, so their order does not matter. */
    private static final Map<Kind, Pattern> SIGNS = Map.of(
            Kind.NUMBER, Pattern.compile("\\d*+\\."),
            Kind.STRENGTH, Pattern.compile("[!?]++|\\([!?]++\\)"),
            Kind.OPEN, Pattern.compile("\\((?![!?]++\\))"),
            Kind.CLOSE, Pattern.compile("\\)"),
            Kind.RESULT, Pattern.compile("\\*|1/2-1/2"),
            Kind.GLYPH, Pattern.compile("\\$\\d++"));

    private static final Pattern FEN = Pattern.compile("(?i)/FEN");
    private static final Pattern END_OF_TAG = Pattern.compile("[ \t]*+]");

    /** A backslash before this ends the value, as in a path, and escapes nothing. */
    private static final Pattern END_OF_LAST_TAG = Pattern.compile("\"][ \t]*+[\r\n\uFFFF]");

    private static final Pattern SPACE = Pattern.compile("\\s");

    private final RecordInput input;
    private final TaggedLookahead ahead;
    private final Dialect dialect;
    private int lineBreaks = 1;
    private boolean bareMoveIsDue;

    TaggedTokens(RecordInput input, Dialect dialect) {
        this.input = input;
        this.dialect = dialect;
        ahead = new TaggedLookahead(input, dialect);
    }

    TaggedLookahead ahead() {
        return ahead;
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

    /** The rest of the line, which is not cut into tokens. */
    String restOfLine() {
        lineBreaks = 1;
        return input.readLine();
    }

    Token next() {
        Token token = read();
        bareMoveIsDue = switch (token.kind()) {
            case NUMBER -> token.text().length() > 1 || bareMoveIsDue;
            case MOVE -> dialect.leavesMoveDue(token.text());
            case STRENGTH, GLYPH, COMMENT -> bareMoveIsDue;
            default -> false;
        };
        return token;
    }

    private Token read() {
        int line = input.line();
        String tag = ahead.comingTag();
        lineBreaks = 0;
        if (!tag.isEmpty()) {
            return tag(tag, line);
        }
        int first = input.peek(0);
        if (first == '{') {
            return comment(line);
        } else if (ahead.commentIsComing()) {
            lineBreaks = 1;
            return new Token(
                    first == '%' ? Kind.LINE_COMMENT : Kind.COMMENT,
                    line,
                    input.readLine().substring(1).strip());
        } else if (first == '/' && ahead.length(FEN) > 0) {
            return setUp(line);
        }
        int moveEnd = dialect.moveEnd(ahead.text(), 0);
        if (moveEnd > 0) {
            String move = SPACE.matcher(take(moveEnd)).replaceAll("");
            return new Token(dialect.results().contains(move) ? Kind.RESULT : Kind.MOVE, line, move);
        }
        for (Map.Entry<Kind, Pattern> sign : SIGNS.entrySet()) {
            int length = ahead.length(sign.getValue());
            if (length > 0) {
                return new Token(sign.getKey(), line, take(length));
            }
        }
        int bareMove = bareMoveIsDue ? dialect.dueMoveEnd(ahead.text()) : 0;
        return bareMove > 0 ? new Token(Kind.MOVE, line, take(bareMove)) : word(line);
    }

    /** A value ends at a quote before a bracket, since many programs do not escape the quotes inside. */
    private Token tag(String name, int line) {
        while (input.read() != '"') {
            // The name is known already.
        }
        StringBuilder value = new StringBuilder();
        for (int letter = input.read(); letter >= 0 && letter != '\n'; letter = input.read()) {
            if (letter == '\\'
                    && (input.peek(0) == '"' || input.peek(0) == '\\')
                    && ahead.length(END_OF_LAST_TAG) == 0) {
                keep(value, input.read());
            } else if (letter == '"' && ahead.length(END_OF_TAG) > 0) {
                take(ahead.length(END_OF_TAG));
                return new Token(Kind.TAG, line, name, value.toString());
            } else {
                keep(value, letter);
            }
        }
        lineBreaks = 1;
        return new Token(Kind.UNCLOSED, line, "the tag " + name + " lacks its closing '\"]'", value.toString());
    }

    /** A comment may quote tags. If no closing brace comes before the next opening one, they are another game's. */
    private Token comment(int line) {
        input.read();
        StringBuilder text = new StringBuilder();
        int brace = 0;
        boolean lineIsBlank = false;
        for (int letter = input.read(); letter >= 0; letter = input.read()) {
            if (letter == '}') {
                return new Token(Kind.COMMENT, line, text.toString().strip());
            } else if (letter == '\n' && !ahead.comingTag().isEmpty()) {
                brace = brace == 0 ? ahead.comingBrace() : brace;
                if (brace < 0 || (brace == '{' && lineIsBlank)) {
                    break;
                }
            }
            brace = letter == '{' ? 0 : brace;
            lineIsBlank = letter == '\n' || (lineIsBlank && letter <= ' ');
            keep(text, letter);
        }
        return new Token(Kind.UNCLOSED, line, "a comment lacks its closing '}'", text.toString());
    }

    private Token setUp(int line) {
        take(ahead.length(FEN));
        StringBuilder text = new StringBuilder();
        for (int letter = input.read(); letter >= 0 && letter != '\n'; letter = input.read()) {
            if (letter == '/') {
                return new Token(
                        Kind.SET_UP, line, text.toString().replace("\"", "").strip());
            }
            keep(text, letter);
        }
        return new Token(Kind.UNCLOSED, line, "a set-up lacks its closing '/'", text.toString());
    }

    private Token word(int line) {
        StringBuilder text = new StringBuilder().append((char) input.read());
        while (text.charAt(0) != '}' && input.peek(0) > ' ' && "{}()[".indexOf(input.peek(0)) < 0) {
            if ("!?".indexOf(input.peek(0)) >= 0 && Character.isDigit(text.charAt(text.length() - 1))) {
                break;
            }
            keep(text, input.read());
        }
        String word = text.toString();
        return word.equals("½-½") ? new Token(Kind.RESULT, line, "1/2-1/2") : new Token(Kind.WORD, line, word);
    }

    private String take(int length) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < length; i++) {
            text.append((char) input.read());
        }
        return text.toString();
    }

    private void keep(StringBuilder text, int letter) {
        if (!input.isGameTooLarge()) {
            text.append((char) letter);
        }
    }
}
