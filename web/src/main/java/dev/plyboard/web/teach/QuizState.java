package dev.plyboard.web.teach;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.lesson.Quiz;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.position.PositionJson;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The JSON of a lesson or a puzzle after a try. The server keeps nobody's place, so each request brings it.
 *
 * @param task left out once the quiz is done
 */
public record QuizState(
        PositionJson position,
        @Nullable TaskJson task,
        @Nullable Reply answer) {
    public record TaskJson(List<String> introduction, String question, String hint, String solution) {}

    public record Reply(String move, boolean right, List<Slide> slides, Optional<String> book) {}

    /** A quiz after the moves that have solved it so far. */
    public static <Q extends Quiz> Q resume(Q quiz, @Nullable List<String> solved) {
        for (String move : Objects.requireNonNullElse(solved, List.<String>of())) {
            if (!quiz.answer(Requests.required(move, "solved")).right()) {
                throw new BadInputException("'" + PlainText.excerpt(move) + "' does not solve its task");
            }
        }
        return quiz;
    }

    /** Makes a try, if there is one. */
    public static QuizState after(Quiz quiz, @Nullable Attempt attempt) {
        Reply reply = attempt == null ? null : reply(quiz, attempt.checkedAt(quiz.position()));
        TaskJson task = quiz.isDone()
                ? null
                : new TaskJson(
                        quiz.introduction(),
                        quiz.question(),
                        quiz.hint(),
                        quiz.solutions().get(0));
        return new QuizState(PositionJson.of(quiz.position()), task, reply);
    }

    private static Reply reply(Quiz quiz, CheckedMove<?, ?> verdict) {
        // The page sends this text back, and the quiz's own is sure to be read the same way again.
        String move =
                quiz.solutions().stream().filter(verdict::isOn).findFirst().orElseGet(verdict::text);
        Quiz.Feedback feedback = quiz.answer(verdict);

        return new Reply(
                move,
                feedback.right(),
                feedback.slides(),
                verdict.violation()
                        .map(broken ->
                                Attempt.addressOf(broken, verdict.before().game())));
    }
}
