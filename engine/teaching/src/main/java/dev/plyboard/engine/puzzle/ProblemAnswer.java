package dev.plyboard.engine.puzzle;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Copies the lines of somebody's problem, and works out which of the solver's moves are right. Where a comment calls a
 * line right, those lines are. Otherwise the first move that nothing calls wrong is, and any with the sign "!".
 */
final class ProblemAnswer<B extends Board, M extends Move> {
    private static final int MOST_MOVES = 2000;
    private static final Pattern PRAISE = Pattern.compile(
            "\\b(?:RIGHT|CORRECT)\\b|^(?i:(?:also )?correct\\b(?! (?:is|was)\\b)|(?:right|success|solved)\\s*(?:[.!]|$)|正解|정답)");
    private static final Pattern BLAME =
            Pattern.compile("\\bWRONG\\b|^(?i:(?:wrong|incorrect|failure)\\b|失敗|失败|실패|오답)");

    /** Words in a comment that are meant for a program. */
    private static final Pattern DIRECTIONS = Pattern.compile("\\b(?:RIGHT|CHOICE|FORCE|NOTTHIS)\\b");

    /** A file with this property marks every wrong line by it, so all its other lines are right. */
    private static final String WRONG_VARIATION = "sgf:WV";

    private static final String NODE_NAME = "sgf:N";

    private final Side solver;

    /** The copies, each after its parent. */
    private final List<Node<B, M>> moves = new ArrayList<>();

    private final Set<Node<B, M>> praised = new HashSet<>();
    private final Set<Node<B, M>> blamed = new HashSet<>();
    private final Set<Node<B, M>> approved = new HashSet<>();
    private boolean marksEveryWrongLine;

    private ProblemAnswer(Side solver) {
        this.solver = solver;
    }

    static <B extends Board, M extends Move> void copy(Node<B, M> original, Puzzle<B, M> puzzle) {
        ProblemAnswer<B, M> answer = new ProblemAnswer<>(puzzle.start().board().toMove());
        answer.copyLines(original, puzzle.start());
        answer.sign();
    }

    /** A node that only holds notes gives them to the move before it, and a set-up ends its line. */
    private void copyLines(Node<B, M> original, Node<B, M> start) {
        Deque<List<Node<B, M>>> pairs = new ArrayDeque<>(List.of(List.of(original, start)));
        while (!pairs.isEmpty()) {
            List<Node<B, M>> pair = pairs.remove();
            for (Node<B, M> child : pair.get(0).children()) {
                Node<B, M> twin = pair.get(1);
                if (child.step() instanceof Step.Play) {
                    twin = twin.addUnchecked(child.step(), child.board());
                    moves.add(twin);
                } else if (!(child.step() instanceof Step.Remark)) {
                    continue;
                }
                note(child, twin);
                pairs.add(List.of(child, twin));
            }
            if (moves.size() > MOST_MOVES) {
                throw new BadInputException("its answer has more than " + MOST_MOVES + " moves");
            }
        }
    }

    private void note(Node<B, M> original, Node<B, M> twin) {
        Notes notes = original.notes();
        List<String> words = Stream.concat(
                        Stream.of(notes.comment()), notes.properties().getOrDefault(NODE_NAME, List.of()).stream())
                .map(String::strip)
                .toList();
        String sign =
                MoveSigns.of(original).filter(unused -> isSolvers(original)).orElse("");
        boolean isMarkedWrong = notes.properties().containsKey(WRONG_VARIATION);
        marksEveryWrongLine |= isMarkedWrong;
        if (isMarkedWrong || sign.matches("\\?+") || words.stream().anyMatch(BLAME.asPredicate())) {
            blamed.add(twin);
        } else if (words.stream().anyMatch(PRAISE.asPredicate())) {
            praised.add(twin);
        } else if (sign.matches("!+")) {
            approved.add(twin);
        }
        String comment = twin.notes().comment() + "\n"
                + DIRECTIONS.matcher(notes.comment()).replaceAll("");
        twin.setNotes(
                original.step() instanceof Step.Play
                        ? new Notes(comment.strip(), notes.marks(), notes.labels(), Map.of())
                        : twin.notes().withComment(comment.strip()));
    }

    private void sign() {
        boolean namesRightLines = moves.stream().anyMatch(praised::contains);
        Set<Node<B, M>> sound = new HashSet<>();
        for (int index = moves.size() - 1; index >= 0; index--) {
            Node<B, M> move = moves.get(index);
            boolean endsWell =
                    namesRightLines ? praised.contains(move) : move.children().isEmpty();
            if (!blamed.contains(move) && (endsWell || move.children().stream().anyMatch(sound::contains))) {
                sound.add(move);
            }
        }
        for (Node<B, M> move : moves) {
            if (isSolvers(move)) {
                boolean isFirst = move.parent().orElseThrow().children().stream()
                        .filter(sound::contains)
                        .limit(1)
                        .anyMatch(move::equals);
                boolean isRight = sound.contains(move)
                        && (namesRightLines || marksEveryWrongLine || isFirst || approved.contains(move));
                MoveSigns.give(move, isRight ? Puzzle.RIGHT : Puzzle.WRONG);
            }
        }
    }

    private boolean isSolvers(Node<B, M> node) {
        return node.step() instanceof Step.Play<M> play && play.side() == solver;
    }
}
