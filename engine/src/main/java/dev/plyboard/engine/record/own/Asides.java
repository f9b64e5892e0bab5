package dev.plyboard.engine.record.own;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.record.transcript.Action;
import dev.plyboard.engine.record.transcript.Entry;
import dev.plyboard.engine.record.transcript.SetUp;
import dev.plyboard.engine.tree.Notes;
import java.util.List;
import java.util.Optional;

/**
 * Single statements inside another format's private properties, for what it has no words for. Another program may use
 * the same property for something else, so one that makes no sense here is no error.
 */
public final class Asides {
    private final Statements statements;

    public Asides(Game<?, ?> game) {
        statements = new Statements(new Vocabulary(game));
    }

    /** The settings and tags among some statements. */
    public static Header header(List<String> asides) {
        Header header = new Header();
        for (String aside : asides) {
            Words words = new Words(aside);
            try {
                header.read(words.next(), words);
            } catch (BadInputException e) {
                // It is not ours; read(...) says so.
            }
        }
        return header;
    }

    /**
     * Applies a statement to an entry, and says whether it was understood. A header's statement changes nothing.
     *
     * @param mayAct whether the entry may become a move or an event
     */
    public boolean read(String aside, Entry entry, boolean mayAct) {
        Words words = new Words(aside);
        try {
            String keyword = words.next();
            if (new Header().read(keyword, words)) {
                return true;
            }
            Optional<Action> action = statements.readAction(keyword, words);
            if (action.isEmpty()) {
                statements.readDetail(keyword, words, entry);
                return true;
            }
            boolean free = mayAct && entry.action().equals(Action.NONE);
            action.filter(found -> free).ifPresent(entry::setAction);
            return free;
        } catch (BadInputException e) {
            return false;
        }
    }

    /** A move or an event. */
    public String write(Action action) {
        return statements.write(action, 0);
    }

    public List<String> write(SetUp setUp) {
        return statements.write(setUp);
    }

    public List<String> write(Notes notes) {
        return statements.write(notes);
    }
}
