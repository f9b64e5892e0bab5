package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Branches;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.record.tagged.TaggedTokens.Kind;
import dev.plyboard.engine.record.tagged.TaggedTokens.Token;
import dev.plyboard.engine.text.PlainText;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads one game of a file. After a fault it reads on to the game's end, so that the next can still be read. */
public final class TaggedParser {
    private static final Pattern TAG_START = Pattern.compile("\\[\\w++\\h*+\"");

    private final RecordInput input;
    private final TaggedTokens tokens;
    private final Dialect dialect;
    private final Map<String, String> tags = new LinkedHashMap<>();
    private final List<TaggedGame.Embedded> statements = new ArrayList<>();
    private final Warnings warnings;
    private final List<String> introduction = new ArrayList<>();
    private final StringBuilder words = new StringBuilder();
    private final Entry root;
    private final Branches branches;
    private boolean inMoves;
    private boolean afterNumber;
    private int depth;
    private int wordsLine;
    private @Nullable RecordException fault;

    private TaggedParser(RecordInput input, TaggedTokens tokens, List<Token> preface, Warnings warnings) {
        this.input = input;
        this.tokens = tokens;
        dialect = tokens.ahead().dialect();
        this.warnings = warnings;
        root = new Entry(input.line(), Action.NONE);
        branches = new Branches(root);
        preface.forEach(this::take);
    }

    /** The next game. Comments before it become its own, and other text is passed over. */
    public static Optional<TaggedGame> parse(RecordInput input, Dialect dialect) {
        TaggedTokens tokens = new TaggedTokens(input, dialect);
        Warnings warnings = new Warnings();
        TextBetweenGames between = new TextBetweenGames(input, tokens, warnings);
        List<Token> preface = between.readUpToGame();
        if (!tokens.hasNext()) {
            preface.forEach(comment -> input.markSkipped(comment.line()));
            between.refuseStrayMoves();
            return Optional.empty();
        }
        return Optional.of(new TaggedParser(input, tokens, preface, warnings).game());
    }

    private TaggedGame game() {
        boolean ended = false;
        while (tokens.hasNext()
                && (ended ? tokens.lineBreaks() == 0 && tokens.ahead().commentIsComing() : !nextGameIsComing())) {
            boolean inMidLine = tokens.lineBreaks() == 0;
            Token token = tokens.next();
            if (inMidLine && token.kind() == Kind.LINE_COMMENT) {
                warnOfHiddenMove(token, token.text(), "'%' makes a comment of the rest of the line");
            }
            depth = Math.max(0, depth + (token.kind() == Kind.OPEN ? 1 : token.kind() == Kind.CLOSE ? -1 : 0));
            ended |= token.kind() == Kind.RESULT && depth == 0;
            inMoves |= token.kind() == Kind.MOVE || token.kind() == Kind.NUMBER;
            take(token);
            afterNumber = token.kind() == Kind.NUMBER && token.text().length() > 1;
        }
        if (input.isGameTooLarge()) {
            throw RecordLimits.gameTooLarge(root.line());
        } else if (fault != null && fault.fault().rule().equals(RecordLimits.RULE)) {
            throw fault;
        }
        closeWords();
        if (fault == null && depth > 0) {
            fault = new RecordException(Fault.CUT_OFF, input.line(), "a variation lacks its closing ')'");
        }
        new TextBetweenGames(input, tokens, warnings).readAfterGame();
        return new TaggedGame(
                tags, root, statements, warnings, Optional.ofNullable(fault).map(RecordException::fault));
    }

    /** A game need not end in a result, nor even have moves. */
    private boolean nextGameIsComing() {
        String tag = tokens.ahead().comingTag();
        return !tag.isEmpty() && (inMoves || (tokens.lineBreaks() > 1 && tags.containsKey(tag)));
    }

    private void take(Token token) {
        try {
            if (!input.isGameTooLarge() && (fault == null || token.kind() == Kind.TAG)) {
                if (token.kind() != Kind.WORD) {
                    closeWords();
                }
                apply(token);
            }
        } catch (RecordException e) {
            fault = e;
        }
    }

    private void apply(Token token) {
        String text = token.text();
        switch (token.kind()) {
            case TAG -> tag(token);
            case MOVE -> move(token);
            case SET_UP -> step(token, SetUp.of(text));
            case OPEN -> branches.open(token.line());
            case CLOSE -> {
                introduction.forEach(branches.last()::comment);
                introduction.clear();
                branches.close(token.line());
            }
            case COMMENT -> comment(token);
            case LINE_COMMENT -> branches.last().property(TaggedNote.LINE_COMMENTS.in(dialect), List.of(text));
            case STRENGTH -> branches.last().property(TaggedNote.STRENGTH.in(dialect), List.of(text));
            case GLYPH -> branches.last().property(TaggedNote.GLYPHS.in(dialect), List.of(text));
            case RESULT -> result(text);
            case WORD -> word(token);
            case UNCLOSED -> throw new RecordException(Fault.CUT_OFF, token.line(), token.name());
            case NUMBER -> {}
        }
    }

    /** The standards forbid a tag twice, so a second value gets a name of its own. */
    private void tag(Token token) {
        if (TAG_START.matcher(token.text()).find()) {
            warnOfHiddenMove(token, token.text(), "the tag " + token.name() + " seems to lack its closing '\"]'");
        }
        String earlier = tags.putIfAbsent(token.name(), token.text());
        if (earlier != null && !earlier.equals(token.text())) {
            String name = token.name() + "_" + tags.size();
            warnings.add(token.line(), "the tag " + token.name() + " is given again, and is kept as " + name);
            tags.put(name, token.text());
        }
    }

    private void move(Token token) {
        Optional<String> longer = !branches.isAtStart() && branches.last().action() instanceof Action.Play last
                ? dialect.joined(last.text(), token.text())
                : Optional.empty();
        if (longer.isPresent()) {
            branches.last().setAction(new Action.Play(Optional.empty(), longer.get()));
        } else {
            step(token, new Action.Play(Optional.empty(), token.text()));
        }
    }

    private void step(Token token, Action action) {
        branches.last().settleNotes();
        Entry entry = branches.add(new Entry(token.line(), action));
        if (!introduction.isEmpty()) {
            entry.property(TaggedNote.INTRODUCTION.in(dialect), List.copyOf(introduction));
            introduction.clear();
        }
    }

    private void comment(Token token) {
        String beforeBrace = token.text().substring(0, Math.max(0, token.text().lastIndexOf('{')));
        warnOfHiddenMove(token, beforeBrace, "a comment seems to lack its closing '}'");
        Optional<String> step = CommentCommand.STEP.read(token.text());
        Optional<String> exact = CommentCommand.EXACT.read(token.text());
        Optional<String> embedded =
                step.or(() -> CommentCommand.NOTE.read(ClockComments.withoutTimeLeft(token.text())));
        if (step.isPresent()) {
            step(token, Action.NONE);
        }
        if (embedded.isPresent()) {
            statements.add(new TaggedGame.Embedded(branches.last(), embedded.get()));
        } else if (exact.isPresent()) {
            branches.last().setNotes(branches.last().notes().withComment(exact.get()));
        } else {
            comment(token.text());
        }
    }

    private void comment(String text) {
        if (text.isEmpty()) {
            return;
        } else if (branches.depth() > 0 && branches.isAtStart()) {
            introduction.add(text);
        } else {
            branches.last().comment(text);
        }
    }

    /** One at the end of a variation is a verdict on it. The game's own fills in for a missing tag. */
    private void result(String text) {
        if (branches.depth() > 0) {
            comment(text);
        } else if (!text.equals("*") && tags.getOrDefault("Result", "*").matches("[*?\\s]*")) {
            tags.put("Result", text);
        }
    }

    private void word(Token token) {
        if (token.text().equals("}")) {
            throw new RecordException(token.line(), "'}' closes no comment; comments cannot be nested");
        } else if (dialect.isMeantAsMove(token.text(), afterNumber)) {
            closeWords();
            step(token, new Action.Play(Optional.empty(), token.text()));
            return;
        }
        wordsLine = words.isEmpty() ? token.line() : wordsLine;
        words.append(words.isEmpty() ? "" : " ").append(token.text());
    }

    private void warnOfHiddenMove(Token token, String text, String cause) {
        dialect.firstIn(text).ifPresent(move -> warnings.add(token.line(), cause + ", so " + move + " is not played"));
    }

    private void closeWords() {
        if (!words.isEmpty()) {
            String text = words.toString();
            warnings.add(
                    wordsLine, "'" + PlainText.excerpt(text) + "' stands outside braces, and is kept as a comment");
            comment(text);
            words.setLength(0);
        }
    }
}
