package dev.plyboard.engine.record.own;

import static dev.plyboard.engine.record.own.Words.statement;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.view.Piece;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;

/** The statements that describe one entry, both ways: one for its action, and any number for its details. */
public record Statements(Vocabulary vocabulary) {
    private static final Pattern MOVE_NUMBER = Pattern.compile("\\d{1,9}\\.");

    /** A longer comment is written as one statement, which keeps the file near the comment's own size. */
    private static final int LONGEST_SPLIT_COMMENT = 10_000;

    public Statements(Game<?, ?> game) {
        this(new Vocabulary(game));
    }

    /** The statement for an action after so many moves. */
    public String write(Action action, int ply) {
        if (action instanceof Action.Play play) {
            String number = (ply + 1) + ".";
            return play.side()
                    .map(side -> statement(number, vocabulary.name(side), play.text()))
                    .orElseGet(() -> statement(number, play.text()));
        }
        return action instanceof Action.Event event ? write(event.step()) : "setup";
    }

    /** The statements that say what a set-up changes. */
    public List<String> write(SetUp setUp) {
        if (setUp.position().isPresent()) {
            return List.of(statement("position", setUp.position().get()));
        }
        List<String> lines = new ArrayList<>();
        for (SetUp.Edit edit : setUp.edits()) {
            String verb = edit.piece()
                    .map(piece -> statement("put", vocabulary.name(piece.side()), piece.kind()))
                    .orElse("clear");
            lines.add(statement(verb, names(edit.cells())));
        }
        setUp.turn().ifPresent(side -> lines.add(statement("turn", vocabulary.name(side))));
        return lines;
    }

    public List<String> write(Notes notes) {
        List<String> lines = new ArrayList<>();
        String comment = notes.comment();
        if (!comment.isEmpty()) {
            String[] parts =
                    comment.length() > LONGEST_SPLIT_COMMENT ? new String[] {comment} : comment.split("\n", -1);
            List.of(parts).forEach(part -> lines.add("comment " + Words.quote(part)));
        }
        notes.marks().forEach((mark, cells) -> lines.add(statement("mark " + Vocabulary.name(mark), names(cells))));
        notes.labels().forEach((cell, text) -> lines.add(statement("label", vocabulary.name(cell), text)));
        notes.properties().forEach((name, values) -> lines.add(statement(statement("property", name), values)));
        return lines;
    }

    /**
     * Applies a statement that another format carries for what it has no words for, and says whether it was understood.
     * Another program may use the same place for something else, so one that makes no sense is no error.
     *
     * @param mayAct whether the entry may become a move or an event
     */
    public boolean readEmbedded(String statement, Entry entry, boolean mayAct) {
        Words words = new Words(statement);
        try {
            String keyword = words.next();
            if (new Header().read(keyword, words)) {
                return true;
            }
            Optional<Action> action = readAction(keyword, words);
            if (action.isEmpty()) {
                readDetail(keyword, words, entry);
                return true;
            }
            boolean free = mayAct && entry.action().equals(Action.NONE);
            action.filter(found -> free).ifPresent(entry::setAction);
            return free;
        } catch (BadInputException e) {
            return false;
        }
    }

    /** The action that a statement names, or nothing if it is a detail. */
    Optional<Action> readAction(String keyword, Words words) {
        if (MOVE_NUMBER.matcher(keyword).matches()) {
            String first = words.next();
            return Optional.of(
                    words.hasNext()
                            ? new Action.Play(Optional.of(vocabulary.side(first)), words.last())
                            : new Action.Play(Optional.empty(), first));
        } else if (keyword.equals("setup")) {
            return Optional.of(new SetUp(Optional.empty(), new ArrayList<>(), Optional.empty()));
        }
        Step<Move> event = switch (keyword) {
            case "remark" -> new Step.Remark<>();
            case "resign" -> new Step.Resignation<>(vocabulary.side(words.last()));
            case "timeout" -> new Step.Timeout<>(vocabulary.side(words.last()));
            case "forfeit" -> new Step.Forfeit<>(vocabulary.side(words.next()), words.last());
            case "draw" -> new Step.AgreedDraw<>();
            case "count" -> new Step.AgreedCount<>(Set.copyOf(cells(words)));
            case "resume" -> new Step.Resumption<>();
            default -> null;
        };
        return Optional.ofNullable(event).map(Action.Event::new);
    }

    /** Adds a detail to an entry, or throws a {@link BadInputException}. */
    void readDetail(String keyword, Words words, Entry entry) {
        switch (keyword) {
            case "comment" -> entry.comment(words.last());
            case "mark" -> entry.mark(Vocabulary.mark(words.next()), cells(words));
            case "label" -> entry.label(vocabulary.cell(words.next()), words.last());
            case "property" -> readProperty(words, entry);
            case "current" -> entry.setCurrent(true);
            case "position", "turn", "put", "clear" -> entry.setAction(readChange(keyword, words, entry));
            default -> throw new BadInputException("'" + PlainText.excerpt(keyword) + "' is no statement");
        }
    }

    private static void readProperty(Words words, Entry entry) {
        String name = words.next();
        if (IllegalLines.reserves(name)) {
            throw new BadInputException("the property name '" + name + "' is reserved");
        }
        List<String> values = new ArrayList<>();
        words.forEachRemaining(values::add);
        entry.property(name, values);
    }

    private SetUp readChange(String keyword, Words words, Entry entry) {
        if (!(entry.action() instanceof SetUp) && !entry.action().equals(Action.NONE)) {
            throw new BadInputException("'" + keyword + "' must follow 'setup'");
        }
        SetUp old = entry.action() instanceof SetUp begun
                ? begun
                : new SetUp(Optional.empty(), new ArrayList<>(), Optional.empty());
        if (keyword.equals("position")) {
            return new SetUp(Optional.of(words.last()), old.edits(), old.turn());
        } else if (keyword.equals("turn")) {
            return new SetUp(old.position(), old.edits(), Optional.of(vocabulary.side(words.last())));
        }
        Optional<Piece> piece = keyword.equals("put")
                ? Optional.of(vocabulary.piece(vocabulary.side(words.next()), words.next()))
                : Optional.empty();
        List<SetUp.Edit> edits = old.edits() instanceof ArrayList ? old.edits() : new ArrayList<>(old.edits());
        edits.add(new SetUp.Edit(piece, cells(words)));
        return new SetUp(old.position(), edits, old.turn());
    }

    private String write(Step<?> event) {
        if (event instanceof Step.Forfeit<?> forfeit) {
            return statement("forfeit", vocabulary.name(forfeit.side()), forfeit.reason());
        } else if (event.loser().isPresent()) {
            return statement(
                    event instanceof Step.Timeout ? "timeout" : "resign",
                    vocabulary.name(event.loser().get()));
        } else if (event instanceof Step.AgreedCount<?> count) {
            return statement("count", names(count.dead()).stream().sorted().toList());
        } else if (event instanceof Step.AgreedDraw) {
            return "draw";
        }
        return event instanceof Step.Resumption ? "resume" : "remark";
    }

    private List<String> names(Collection<Cell> cells) {
        return cells.stream().map(vocabulary::name).toList();
    }

    private List<Cell> cells(Words words) {
        List<Cell> cells = new ArrayList<>();
        words.forEachRemaining(word -> cells.add(vocabulary.cell(word)));
        return cells;
    }
}
