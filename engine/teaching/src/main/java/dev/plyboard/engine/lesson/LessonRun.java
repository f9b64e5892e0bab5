package dev.plyboard.engine.lesson;

import static dev.plyboard.engine.textbook.CheckedMove.ending;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.lesson.Quiz.Feedback;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.textbook.Statement;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** A student's way through a lesson. A wrong try changes nothing. */
public final class LessonRun implements Quiz {
    private final Lesson lesson;
    private int solved;
    private Node<?, ?> node;

    /** The seat that the task at hand, or the last, is put to. The student sees only what that seat knows. */
    private int seat;

    public LessonRun(Lesson lesson) {
        this.lesson = lesson;
        node = lesson.tasks().get(0).start().orElseThrow();
        seat = node.seatToMove();
    }

    /** How many tasks are behind. */
    public int solved() {
        return solved;
    }

    @Override
    public boolean isDone() {
        return solved == lesson.tasks().size();
    }

    /** The task at hand, or a {@link BadInputException} once the lesson is done. */
    public Task task() {
        if (isDone()) {
            throw new BadInputException("the lesson has no task left");
        }
        return lesson.tasks().get(solved);
    }

    @Override
    public Node<?, ?> position() {
        return node.seenBy(seat);
    }

    @Override
    public List<String> introduction() {
        return task().introduction();
    }

    @Override
    public String question() {
        return task().question();
    }

    @Override
    public String hint() {
        return task().hint();
    }

    @Override
    public List<String> solutions() {
        return task().solutions(node);
    }

    @Override
    public Feedback answer(CheckedMove<?, ?> verdict) {
        Task task = task();
        Optional<Statement> answer = task.answerTo(verdict);
        boolean right = answer.filter(Task::solves).isPresent();
        String words =
                answer.map(Statement::text).orElse(verdict.isLegal() ? "That is legal, but not what is asked." : "");
        Node<?, ?> moved =
                verdict.isLegal() ? CheckedMove.on(node, verdict.text()).after() : node;
        String caption = verdict.isLegal() ? words + ending(moved) : verdict.sentence() + " " + words;

        Scene scene = verdict.isLegal() ? Scene.of(moved.seenBy(seat)) : verdict.scene();
        List<Slide> slides = new ArrayList<>(List.of(new Slide(scene, caption.strip())));
        Optional<Statement> reply = task.first("reply").filter(unused -> right);
        List<String> moves = reply.map(Statement::words)
                .or(() -> answer.map(entry -> entry.after("then")))
                .orElse(List.of());
        Node<?, ?> end = playOn(moved, moves, reply.map(Statement::text).orElse(""), slides);
        if (right) {
            solved++;
            node = isDone() || task().start().isEmpty() ? end : task().start().orElseThrow();
            seat = isDone() ? seat : node.seatToMove();
        }
        return new Feedback(right, List.copyOf(slides));
    }

    /** Adds one slide for a whole line of play, if there is one. */
    private Node<?, ?> playOn(Node<?, ?> from, List<String> moves, String words, List<Slide> slides) {
        Node<?, ?> end = from;
        List<String> played = new ArrayList<>();
        for (String move : moves) {
            end = CheckedMove.on(end, move).after();
            played.add(Quiz.told(end, seat));
        }
        if (!moves.isEmpty() || !words.isEmpty()) {
            played.add(words);
            slides.add(new Slide(
                    Scene.of(end.seenBy(seat)), String.join(" ", played).strip() + ending(end)));
        }
        return end;
    }
}
