package dev.plyboard.engine.record.own;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.record.format.Branches;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.RecordException;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.Locale;

/** Reads statements, one a line, into entries under a root. */
public final class LineReader {
    /** Takes one statement. */
    public interface Listener {
        void accept(int line, String keyword, Words arguments);
    }

    private LineReader() {}

    /** Hands over each statement of a text, and gives any {@link BadInputException} its line. */
    public static void forEach(String text, int firstLine, Listener listener) {
        Iterator<String> lines = text.lines().iterator();
        for (int line = firstLine; lines.hasNext(); line++) {
            String statement = lines.next();
            Words words = new Words(statement);
            try {
                if (words.hasNext() && !statement.stripLeading().startsWith("#")) {
                    listener.accept(line, words.next().toLowerCase(Locale.ROOT), words);
                }
            } catch (RecordException e) {
                throw e;
            } catch (BadInputException e) {
                throw new RecordException(line, "" + e.getMessage());
            }
        }
    }

    /**
     * Reads up to the first fault, which is a {@link RecordException}. The header's statements are only checked.
     *
     * @param whole whether the text has its end, so that every variation must have one too
     */
    static void read(String text, int firstLine, boolean whole, Statements statements, Entry root) {
        Branches branches = new Branches(root);
        Deque<Integer> opened = new ArrayDeque<>();
        Header header = new Header();
        forEach(text, firstLine, (line, keyword, words) -> {
            if (Header.KEYWORDS.contains(keyword)) {
                header.read(keyword, words);
                if (keyword.equals("saved")) {
                    words.forEachRemaining(LineReader::refuseMove);
                }
            } else if (keyword.equals("(")) {
                opened.push(line);
                branches.open(line);
            } else if (keyword.equals(")")) {
                branches.close(line);
                opened.pop();
            } else {
                statements
                        .readAction(keyword, words)
                        .ifPresentOrElse(
                                action -> branches.add(new Entry(line, action)),
                                () -> statements.readDetail(keyword, words, branches.last()));
            }
            if (words.hasNext()) {
                throw new BadInputException("nothing may follow '" + keyword + "' on its line");
            }
        });
        if (whole && !opened.isEmpty()) {
            throw new RecordException(opened.element(), "this variation lacks its ')'");
        }
    }

    /** A save that lost its line break would take the next move with it. */
    private static void refuseMove(String word) {
        if (word.endsWith(".")) {
            throw new BadInputException("a move cannot follow 'saved' on its line");
        }
    }
}
