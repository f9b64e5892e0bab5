package dev.plyboard.engine.record.tagged;

import dev.plyboard.api.Side;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.EntryVisitor;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.own.Statements;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Writes one game. A subclass adds its format's own tags, and says how moves are numbered and a game is scored. */
public abstract class TaggedWriter implements EntryVisitor {
    private static final int LINE = 79;
    private static final Pattern STRENGTH = Pattern.compile("[!?]{1,99}|\\([!?]{1,99}\\)");
    private static final Pattern GLYPH = Pattern.compile("\\$\\d{1,99}");

    private final Transcript<?, ?> transcript;
    private final Dialect dialect;
    private final Statements statements;
    private final StringBuilder text = new StringBuilder();
    private int lineStart;
    private boolean afterPlainMove;
    private boolean atVariationStart;

    protected TaggedWriter(Transcript<?, ?> transcript, Dialect dialect) {
        this.transcript = transcript;
        this.dialect = dialect;
        statements = new Statements(transcript.game());
    }

    /** The side whose moves carry the numbers. */
    protected abstract Side first();

    /** How many moves of either side the numbers leave out before the first. */
    protected abstract int pliesSkipped();

    /** The result tag of a game that has ended. */
    protected abstract String result(Node<?, ?> end);

    /** Adds the format's own tags, after the record's. What they cannot say goes to {@code statements}. */
    protected abstract void addTags(Consumer<String> statements);

    /** Fills in or changes the record's tags before they are written. */
    protected void complete(Map<String, String> tags) {}

    /** The word after the last move. */
    protected String ending(String result) {
        return "*";
    }

    /** A set-up among the moves, if the format has a word for it. */
    protected Optional<String> setUp(SetUp change) {
        return Optional.empty();
    }

    public final String text() {
        Map<String, String> tags = transcript.tagsWithResult(this::result);
        tags.putIfAbsent(GameTree.RESULT, "*");
        complete(tags);
        List<String> leftOver = tags(tags);
        lineStart = text.append('\n').length();
        leftOver.forEach(statement -> word(CommentCommand.NOTE.write(statement)));
        Map<String, List<String>> properties =
                new LinkedHashMap<>(transcript.root().notes().properties());
        properties.remove(TaggedNote.FIRST.in(dialect));
        notes(transcript.root().notes(), properties, Optional.empty());
        EntryVisitor.walk(transcript.root().children(), 0, this);
        word(ending(tags.getOrDefault(GameTree.RESULT, "*")));
        return text.append('\n').toString();
    }

    /** Writes the tags, and returns statements for what they cannot say. */
    private List<String> tags(Map<String, String> tags) {
        transcript
                .root()
                .notes()
                .clock()
                .flatMap(ClockComments::control)
                .ifPresent(control -> tags.putIfAbsent("TimeControl", control));
        List<String> leftOver = new ArrayList<>();
        Stream.concat(TagNames.COMMON.stream().filter(tags::containsKey), tags.keySet().stream())
                .distinct()
                .forEach(tag -> {
                    String value = tags.getOrDefault(tag, "");
                    String line = value.replace('\n', ' ').replace('\r', ' ');
                    TagNames.name(tag).ifPresent(name -> tag(name, TagNames.value(tag, line)));
                    if (TagNames.name(tag).isEmpty() || !line.equals(value)) {
                        leftOver.add(Header.tag(tag, value));
                    }
                });
        addTags(leftOver::add);
        return leftOver;
    }

    protected final void tag(String name, String value) {
        text.append('[').append(name).append(" \"");
        text.append(value.replace("\\", "\\\\").replace("\"", "\\\"")).append("\"]\n");
    }

    @Override
    public final void step(Entry entry, int ply) {
        Map<String, List<String>> properties = new LinkedHashMap<>(entry.notes().properties());
        if (atVariationStart) {
            remove(properties, TaggedNote.INTRODUCTION.in(dialect), TaggedWriter::fitsBraces)
                    .forEach(comment -> word("{" + comment + "}"));
        }
        Action action = entry.action();
        if (action instanceof Action.Play play && dialect.isWritable(play.text())) {
            int turn = ply + pliesSkipped();
            boolean second = play.side().map(side -> side != first()).orElse(turn % 2 == 1);
            String number = second && afterPlainMove ? "" : (turn / 2 + 1) + (second ? "... " : ". ");
            word(number
                    + play.text()
                    + String.join(
                            " ", remove(properties, TaggedNote.STRENGTH.in(dialect), STRENGTH.asMatchPredicate())));
            afterPlainMove = true;
        } else if (action instanceof SetUp change && setUp(change).isPresent()) {
            word(setUp(change).orElseThrow());
        } else {
            word(CommentCommand.STEP.write(statements.write(action, 0)));
            if (action instanceof SetUp setUp) {
                statements.write(setUp).forEach(statement -> word(CommentCommand.NOTE.write(statement)));
            }
        }
        notes(entry.notes(), properties, entry.notes().clock());
    }

    @Override
    public final void openVariation() {
        word("(");
        atVariationStart = true;
    }

    @Override
    public final void closeVariation() {
        text.append(')');
        afterPlainMove = false;
    }

    private void notes(Notes notes, Map<String, List<String>> properties, Optional<Clock> left) {
        remove(properties, TaggedNote.GLYPHS.in(dialect), GLYPH.asMatchPredicate())
                .forEach(this::word);
        String comment = notes.comment();
        if (!comment.isEmpty()) {
            word("{" + fitted(comment) + "}");
            if (!fitsBraces(comment)) {
                word(CommentCommand.EXACT.write(comment));
            }
        }
        for (String line : remove(
                properties,
                TaggedNote.LINE_COMMENTS.in(dialect),
                value -> value.lines().count() <= 1)) {
            text.append(text.length() > lineStart ? "\n" : "");
            lineStart = text.append("% ").append(line.strip()).append('\n').length();
        }
        List<String> notesLeft = statements.write(new Notes("", notes.marks(), notes.labels(), properties));
        for (int i = 0; i < notesLeft.size(); i++) {
            String command = CommentCommand.NOTE.write(notesLeft.get(i));
            word(i == 0 && left.isPresent() ? ClockComments.withTimeLeft(command, left.get()) : command);
        }
    }

    private void word(String word) {
        if (text.length() > lineStart && !atVariationStart) {
            boolean wraps = text.length() - lineStart + word.length() >= LINE;
            text.append(wraps ? '\n' : ' ');
            lineStart = wraps ? text.length() : lineStart;
        }
        text.append(word);
        afterPlainMove = false;
        atVariationStart = false;
    }

    /** Takes a property out if the format can say all its values; otherwise it stays, and becomes a command. */
    private static List<String> remove(Map<String, List<String>> properties, String name, Predicate<String> sayable) {
        List<String> values = properties.getOrDefault(name, List.of());
        return values.stream().allMatch(sayable) && properties.remove(name) != null ? values : List.of();
    }

    private static boolean fitsBraces(String comment) {
        return fitted(comment).equals(comment);
    }

    /** The nearest text that cannot end its comment or begin another, nor pass for a command or the next game's tags. */
    private static String fitted(String comment) {
        return comment.replace('{', '(')
                .replace('}', ')')
                .replace('\r', ' ')
                .replace("\n\n[", "\n\n [")
                .replace(CommentCommand.START, "[ %ply")
                .strip();
    }
}
