package dev.plyboard.web.teach;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.lesson.Quiz;
import dev.plyboard.engine.puzzle.MissedPuzzles;
import dev.plyboard.engine.puzzle.ProblemFile;
import dev.plyboard.engine.puzzle.Puzzle;
import dev.plyboard.engine.puzzle.PuzzleMaker;
import dev.plyboard.engine.puzzle.PuzzleRun;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.review.AnalystPool;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.http.HeavyJobQueue;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.position.BegunMove;
import dev.plyboard.web.room.Heading;
import io.javalin.http.Context;
import io.javalin.http.ForbiddenResponse;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;

/**
 * Puzzles. The page holds each as a text, and sends it with the moves that have solved it so far. A server for one
 * computer shares the missed ones with the terminal; on any other, each browser keeps its own.
 */
@Singleton
public final class PuzzleRoutes implements Routes {
    private static final String PLAY = "/api/puzzles/play";
    private static final String MISSED = "/api/puzzles/missed";

    private final Records records;
    private final Players players;
    private final RandomGenerator seeds;
    private final ExplanationRoutes explanations;
    private final Limits limits;
    private final MissedPuzzles missed;
    private final boolean personal;
    private final HeavyJobQueue reading = new HeavyJobQueue("problem files");
    private final HeavyJobQueue thinking = new HeavyJobQueue("puzzles");

    record Asked(
            @Nullable String puzzle,
            @Nullable List<String> solved,
            @Nullable Attempt attempt,
            @Nullable BegunMove begun) {}

    record Kept(boolean personal, @JsonUnwrapped PuzzleList list) {}

    /** There is no puzzle if no fair answer was found. */
    record Completed(Optional<PuzzleList.PuzzleJson> puzzle, Heading heading) {}

    @Inject
    PuzzleRoutes(
            Records records,
            Players players,
            RandomGenerator seeds,
            ExplanationRoutes explanations,
            Limits limits,
            DataFolder data,
            Address address) {
        this.records = records.unpackingAtMost(limits.uploadBytes());
        this.players = players;
        this.seeds = seeds;
        this.explanations = explanations;
        this.limits = limits;
        missed = new MissedPuzzles(data, records);
        personal = address.isPrivate();
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.post("/api/puzzles", this::upload);
        router.post("/api/puzzles/complete", context -> think(context, asked -> complete(puzzleOf(asked))));
        router.post(PLAY, context -> think(context, asked -> QuizState.after(resume(asked), asked.attempt())));
        router.post(
                PLAY + "/parts",
                context -> think(
                        context,
                        asked -> Requests.required(asked.begun(), "begun")
                                .progressAt(resume(asked).position())));
        router.post(
                PLAY + "/explanation",
                context -> think(
                        context,
                        asked -> explanations.explain(
                                resume(asked).position(), Requests.required(asked.attempt(), "attempt"))));
        router.get(MISSED, this::listMissed);
        router.put(MISSED, context -> keep(context, missed::add));
        router.delete(MISSED, context -> keep(context, missed::remove));
    }

    private void upload(Context context) {
        String name = PlainText.excerpt(Requests.query(context, "name").orElse("the file"));
        PuzzleList list = reading.upload(context, limits.uploadBytes(), bytes -> {
            try (Readings games = records.read(name, new ByteArrayInputStream(bytes), Request.ANY)) {
                return PuzzleList.of(ProblemFile.read(games));
            }
        });
        context.json(list);
    }

    private void listMissed(Context context) {
        PuzzleList list =
                personal ? reading.pass(() -> PuzzleList.of(missed.list())) : PuzzleList.of(List.of(), List.of());
        context.json(new Kept(personal, list));
    }

    private void keep(Context context, Consumer<Puzzle<?, ?>> change) {
        if (!personal) {
            throw new ForbiddenResponse("a server that others can reach keeps nobody's missed puzzles");
        }
        change.accept(puzzleOf(Requests.body(context, Asked.class)));
        context.status(HttpStatus.NO_CONTENT);
    }

    private void think(Context context, Function<Asked, Object> job) {
        Asked asked = Requests.body(context, Asked.class);
        context.json(thinking.queue(() -> job.apply(asked)));
    }

    private <B extends Board, M extends Move> Completed complete(Puzzle<B, M> draft) {
        return new Completed(
                makerFor(draft).complete(draft).map(PuzzleList.PuzzleJson::of),
                Heading.of(draft.start().game()));
    }

    private Quiz resume(Asked asked) {
        return QuizState.resume(run(puzzleOf(asked)), asked.solved());
    }

    private <B extends Board, M extends Move> Quiz run(Puzzle<B, M> puzzle) {
        return new PuzzleRun<>(puzzle, makerFor(puzzle), () -> {});
    }

    private synchronized <B extends Board, M extends Move> PuzzleMaker<B, M> makerFor(Puzzle<B, M> puzzle) {
        return new PuzzleMaker<>(
                new AnalystPool<>(players, puzzle.start().game(), Players.COMPUTER, 1, seeds.nextLong()));
    }

    private Puzzle<?, ?> puzzleOf(Asked asked) {
        String text = Requests.required(asked.puzzle(), "puzzle");
        return Watchdog.USUAL.run(() -> {
            try (Readings games = records.read("the puzzle", text, Request.ANY)) {
                return ProblemFile.read(games).puzzles().get(0);
            }
        });
    }
}
