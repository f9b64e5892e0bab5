package dev.plyboard.web.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.engine.puzzle.Puzzle;
import dev.plyboard.engine.puzzle.PuzzleDrafts;
import dev.plyboard.engine.review.Judgement;
import dev.plyboard.engine.review.Verdict;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.play.SeenRooms;
import dev.plyboard.web.teach.PuzzleList;
import io.javalin.http.Context;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Begins the computer's review of a game's main line, and tells how far it has come. */
public record JudgementRoutes(SeenRooms rooms, JudgementJobs jobs) implements Routes {
    private static final String PATH = "/api/games/{id}/judgements";

    /** There is no progress until a review of the line has been asked for. */
    record Judged(@Nullable Double progress, boolean done, List<JudgedMove> moves) {}

    /**
     * The verdict so far on one move.
     *
     * @param side the side that its seat plays after it, whose chance is given
     * @param sentence only for a bad move
     */
    record JudgedMove(
            int ply,
            Side side,
            Optional<Double> chance,
            double loss,
            Verdict verdict,
            List<String> line,
            @Nullable String sentence) {
        static JudgedMove of(Judgement<?, ?> move) {
            return new JudgedMove(
                    move.ply(),
                    move.after().sideOf(move.before().seatToMove()),
                    move.played().knownChance(),
                    move.loss(),
                    move.verdict(),
                    move.betterLine(),
                    move.verdict() == Verdict.GOOD ? null : move.sentence());
        }
    }

    @Inject
    public JudgementRoutes {}

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get(PATH, context -> answer(context, this::judged));
        router.post(
                PATH,
                context -> answer(context, (id, tree) -> {
                    jobs.begin(id, tree, Requests.query(context, "engine"));
                    return judged(id, tree);
                }));
        router.get(PATH + "/puzzles", context -> answer(context, this::drafts));
    }

    private void answer(Context context, BiFunction<String, GameTree<?, ?>, Record> json) {
        String id = context.pathParam("id");
        Record answer = rooms.visitForHints(id, context, room -> json.apply(id, room.tree()));
        context.json(answer);
    }

    private <B extends Board, M extends Move> Judged judged(String id, GameTree<B, M> tree) {
        return jobs.find(id, tree)
                .map(job -> {
                    boolean done = job.isDone();
                    return new Judged(
                            job.review().progress(),
                            done,
                            job.review().judgements().stream()
                                    .map(JudgedMove::of)
                                    .toList());
                })
                .orElse(new Judged(null, false, List.of()));
    }

    private <B extends Board, M extends Move> PuzzleList drafts(String id, GameTree<B, M> tree) {
        List<Judgement<B, M>> moves = jobs.finished(id, tree);
        Map<Integer, Puzzle<?, ?>> byPly = new TreeMap<>();
        Stream.concat(
                        PuzzleDrafts.ofMistakes(moves, tree.tags()).stream(),
                        PuzzleDrafts.ofWins(moves, tree.tags()).stream())
                .forEach(draft -> byPly.putIfAbsent(draft.start().ply(), draft));
        return PuzzleList.of(List.copyOf(byPly.values()), List.of());
    }
}
