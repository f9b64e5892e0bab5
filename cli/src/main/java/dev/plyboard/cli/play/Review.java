package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Table;
import java.util.List;
import java.util.function.IntPredicate;

/** Moving about in a game's tree, and its comments. What cannot be done throws a {@link BadInputException}. */
record Review<B extends Board, M extends Move>(Table<B, M> table, Commentary<B, M> commentary, Voice voice) {
    /** Takes back moves as far as the last turn of a seat that is wanted, so the computer's reply goes too. */
    void undo(IntPredicate wanted) {
        Node<B, M> from = table.current();
        while (table.undo()) {
            if (table.current().outcome().isPresent()
                    || wanted.test(table.current().seatToMove())) {
                return;
            }
        }
        table.goTo(from);
        throw new BadInputException("there is nothing to undo");
    }

    void redo(IntPredicate wanted) {
        if (!table.redo()) {
            throw new BadInputException("there is nothing to redo");
        }
        boolean more = true;
        while (more
                && table.current().outcome().isEmpty()
                && !wanted.test(table.current().seatToMove())) {
            more = table.redo();
        }
    }

    /** Steps back or on. It stops at every node, since one with no move may still hold a comment. */
    void step(String count, int direction) {
        List<Node<B, M>> line = line();
        int here = line.indexOf(table.current());
        int steps = count.isEmpty() ? 1 : number(count, 1, Integer.MAX_VALUE, "a number of steps");
        int there = (int) Math.max(0, Math.min(line.size() - 1, here + (long) direction * steps));
        if (there == here) {
            throw new BadInputException("this is the " + (direction < 0 ? "start" : "end") + " of the line");
        }
        table.goTo(line.get(there));
    }

    void goTo(String where) {
        List<Node<B, M>> line = line();
        Node<B, M> end = line.get(line.size() - 1);
        table.goTo(
                switch (Spelling.normalise(where)) {
                    case "start" -> line.get(0);
                    case "end" -> end;
                    default -> {
                        int ply = number(where, 0, end.ply(), "start, end or a move from 0 to " + end.ply());
                        yield line.stream()
                                .filter(node -> node.ply() == ply)
                                .findFirst()
                                .orElseThrow();
                    }
                });
    }

    void listVariations() {
        List<Node<B, M>> children = continuations();
        for (int index = 0; index < children.size(); index++) {
            Node<B, M> child = children.get(index);
            String comment = child.notes().comment().strip();
            voice.say("  " + (index + 1) + "  " + commentary.step(child)
                    + (comment.isEmpty() ? "" : " - " + PlainText.excerpt(comment)));
        }
    }

    void enterVariation(String which) {
        List<Node<B, M>> children = continuations();
        table.goTo(children.get(number(which, 1, children.size(), "a variation from 1 to " + children.size()) - 1));
    }

    void readComment() {
        String comment = table.current().notes().comment().strip();
        voice.say(comment.isEmpty() ? "There is no comment here." : "Comment: " + comment);
    }

    /** Adds to a comment, so that a slip never costs what the record's author wrote. */
    void writeComment(String text) {
        Node<B, M> node = table.current();
        String old = node.notes().comment();
        node.setNotes(node.notes().withComment(text.equals("-") ? "" : old.isBlank() ? text : old + "\n" + text));
    }

    void listHistory() {
        List<String> moves = table.current().path().stream()
                .flatMap(node ->
                        node.moveText(commentary.theme().notation()).map(text -> node.ply() + ". " + text).stream())
                .toList();
        voice.sayAll(moves.isEmpty() ? List.of("No move has been played.") : moves);
    }

    private List<Node<B, M>> line() {
        return table.current().lineEnd().path();
    }

    private List<Node<B, M>> continuations() {
        if (table.current().children().isEmpty()) {
            throw new BadInputException("nothing follows this position");
        }
        return table.current().children();
    }

    private static int number(String typed, int least, int most, String expected) {
        String digits = Spelling.normalise(typed);
        int number = digits.matches("\\d{1,9}") ? Integer.parseInt(digits) : -1;
        if (number < least || number > most) {
            throw new BadInputException("give " + expected + ", not '" + PlainText.excerpt(typed) + "'");
        }
        return number;
    }
}
