package dev.plyboard.engine.lesson;

import dev.plyboard.api.Side;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.textbook.Statement;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Plays every way through a lesson, so that no student meets a line which the rules contradict. */
final class LessonCheck {
    /** How many different positions may lead into one task. */
    private static final int MOST_WAYS = 100;

    private LessonCheck() {}

    static void of(List<Task> tasks) {
        List<Node<?, ?>> reached = List.of();
        for (Task task : tasks) {
            List<Node<?, ?>> starts =
                    task.start().isPresent() ? List.of(task.start().get()) : reached;
            if (starts.size() > MOST_WAYS) {
                throw task.heading()
                        .unreadable("more than " + MOST_WAYS + " ways lead to this task; give it a 'position:'");
            }
            reached = new ArrayList<>();
            for (Node<?, ?> start : starts) {
                try {
                    reached.addAll(prove(task, start));
                } catch (BrokenRulesException broken) {
                    throw task.heading().unreadable("the task cannot be played: " + broken.summary());
                }
            }
        }
    }

    /** The positions in which the task can end. */
    private static List<Node<?, ?>> prove(Task task, Node<?, ?> start) {
        if (start.isChanceTurn()) {
            throw task.heading()
                    .disproved(
                            "a roll is due here, and nobody chooses one; give it in the 'moves:' or the 'reply' before the task");
        }
        task.answers().forEach(answer -> prove(answer, task, start));
        List<String> solutions = task.solutions(start);
        if (solutions.isEmpty()) {
            throw task.heading().unreadable("the task has no solution; add a line such as 'right MOVE: Well done.'");
        }
        List<Node<?, ?>> ends = new ArrayList<>();
        for (String move : solutions) {
            CheckedMove<?, ?> verdict = CheckedMove.on(start, move);
            Node<?, ?> moved = verdict.isLegal() ? verdict.after() : start;
            task.first("captures").ifPresent(claim -> requireCaptures(claim, start, moved, move));
            Optional<Statement> reply = task.first("reply");
            Node<?, ?> end =
                    reply.isPresent() ? reply.get().play(moved, reply.get().words()) : moved;
            task.first("winner").ifPresent(claim -> requireWinner(claim, end, move));
            ends.add(end);
        }
        return ends;
    }

    private static void prove(Statement answer, Task task, Node<?, ?> start) {
        if (Task.isForTheRest(answer) && !answer.key().equals("refused")) {
            if (Task.solves(answer) && answer.words().isEmpty()) {
                throw answer.unreadable("name the move, as in 'right B2:', or write 'right *:' for any");
            }
            return;
        } else if (Task.movesOf(answer).isEmpty()) {
            throw answer.unreadable("name a move after '" + answer.key() + "'");
        } else if (Task.solves(answer) && !answer.after("then").isEmpty()) {
            throw answer.unreadable("'then' is for a wrong move; answer a right one with 'reply'");
        }
        for (String move : Task.movesOf(answer)) {
            CheckedMove<?, ?> verdict = CheckedMove.on(start, move);
            if (answer.key().equals("refused")) {
                answer.refused(CheckedMove.on(start.seenBy(start.seatToMove()), move));
            } else {
                answer.play(answer.legal(verdict).after(), answer.after("then"));
            }
            Statement first = task.answerTo(verdict).orElse(answer);
            if (!first.equals(answer)) {
                throw answer.unreadable(verdict.text() + " has its answer on line " + first.line() + " already");
            }
        }
    }

    private static void requireCaptures(Statement claim, Node<?, ?> before, Node<?, ?> after, String move) {
        Side mover = before.board().toMove();
        int taken = after.board().capturedBy(mover) - before.board().capturedBy(mover);
        if (!claim.text().equals(String.valueOf(taken))) {
            throw claim.disproved(move + " captures " + taken + ", not " + PlainText.excerpt(claim.text()));
        }
    }

    private static void requireWinner(Statement claim, Node<?, ?> end, String move) {
        Narrator<?, ?> narrator = new Narrator<>(end.game());
        String winner = end.result()
                .map(outcome -> outcome.winner().map(narrator::id).orElse("draw"))
                .orElse("none");
        if (!winner.equalsIgnoreCase(claim.text())) {
            throw claim.disproved(
                    "after " + move + " the winner is " + winner + ", not " + PlainText.excerpt(claim.text()));
        }
    }
}
