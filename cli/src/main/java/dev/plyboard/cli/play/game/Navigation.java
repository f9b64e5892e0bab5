package dev.plyboard.cli.play.game;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import java.util.List;

/** Finds the way from a node to others, and keeps its comment. What cannot be done throws a {@link BadInputException}. */
record Navigation<B extends Board, M extends Move>(Node<B, M> here, Commentary<B, M> commentary, GameOutput output) {

    /** Steps back or on. It stops at every node, since one with no move may still hold a comment. */
    Node<B, M> step(String count, int direction) {
        List<Node<B, M>> line = line();
        int place = line.indexOf(here);
        int steps = count.isEmpty() ? 1 : number(count, 1, Integer.MAX_VALUE, "a number of steps");
        int there = (int) Math.max(0, Math.min(line.size() - 1, place + (long) direction * steps));
        if (there == place) {
            throw new BadInputException("this is the " + (direction < 0 ? "start" : "end") + " of the line");
        }
        return line.get(there);
    }

    Node<B, M> goTo(String where) {
        List<Node<B, M>> line = line();
        Node<B, M> end = line.get(line.size() - 1);
        return switch (Spelling.normalise(where)) {
            case "start" -> line.get(0);
            case "end" -> end;
            default -> {
                MoveNumbers numbers = commentary.numbers();
                int move = number(where, 0, numbers.of(end), "start, end or a move from 0 to " + numbers.of(end));
                yield line.stream()
                        .filter(node -> numbers.of(node) == move)
                        .findFirst()
                        .orElseThrow();
            }
        };
    }

    void listVariations() {
        List<Node<B, M>> children = continuations();
        for (int index = 0; index < children.size(); index++) {
            Node<B, M> child = children.get(index);
            String comment = child.notes().comment().strip();
            output.say("  " + (index + 1) + "  " + commentary.step(child)
                    + (comment.isEmpty() ? "" : " - " + PlainText.excerpt(comment)));
        }
    }

    Node<B, M> variation(String which) {
        List<Node<B, M>> children = continuations();
        return children.get(number(which, 1, children.size(), "a variation from 1 to " + children.size()) - 1);
    }

    void readComment() {
        String comment = here.notes().comment().strip();
        if (here.isPartial()) {
            output.say("A comment may tell a secret, so none is shown until the game is over.");
        } else {
            output.say(comment.isEmpty() ? "There is no comment here." : "Comment: " + comment);
        }
    }

    /** Adds to a comment, so that a slip never costs what the record's author wrote. */
    static void writeComment(Node<?, ?> here, String text) {
        String old = here.notes().comment();
        here.setNotes(here.notes().withComment(text.equals("-") ? "" : old.isBlank() ? text : old + "\n" + text));
    }

    void listHistory() {
        MoveNumbers numbers = commentary.numbers();
        List<String> moves = here.path().stream()
                .flatMap(node -> node
                        .moveText(commentary.theme().notation())
                        .map(text -> (numbers.inPairs() && !numbers.opens(node) && node.ply() > 1
                                        ? ""
                                        : numbers.before(node))
                                + text)
                        .stream())
                .toList();
        output.sayAll(moves.isEmpty() ? List.of("No move has been played.") : moves);
    }

    private List<Node<B, M>> line() {
        return here.lineEnd().path();
    }

    private List<Node<B, M>> continuations() {
        if (here.children().isEmpty()) {
            throw new BadInputException("nothing follows this position");
        }
        return here.children();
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
