package dev.plyboard.web.review;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.review.AnalystPool;
import dev.plyboard.engine.review.GameReview;
import dev.plyboard.engine.review.Judgement;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.computer.RunningEngines;
import dev.plyboard.web.http.ServerThreads;
import dev.plyboard.web.position.NodeIndex;
import io.javalin.http.ConflictResponse;
import io.javalin.http.TooManyRequestsResponse;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.RejectedExecutionException;
import java.util.random.RandomGenerator;

/** The reviews that the computer is making or has lately made, by the id of their game. It makes one at a time. */
@Singleton
public final class JudgementJobs implements AutoCloseable {
    private static final int MOST_WAITING = 4;
    private static final int MOST_KEPT = 32;
    private static final int MOST_THREADS = 4;

    private final Players players;
    private final RandomGenerator seeds;
    private final ExecutorService worker = ServerThreads.oneWithQueue("judge", MOST_WAITING);
    private final Cache<String, Job<?, ?>> jobs = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_KEPT)
            .<String, Job<?, ?>>removalListener(
                    gone -> Optional.ofNullable(gone.getValue()).ifPresent(job -> job.pool.stop()))
            .build();

    /** The review of the line that ends at the node with this id. */
    record Job<B extends Board, M extends Move>(
            String line, GameReview<B, M> review, AnalystPool<B, M> pool, CompletableFuture<?> work) {
        /** Whether it has come to its end. If it has failed, the failure is thrown. */
        boolean isDone() {
            return work.isDone() && ServerThreads.answerOf(work) != null;
        }
    }

    @Inject
    JudgementJobs(Players players, RandomGenerator seeds) {
        this.players = players;
        this.seeds = seeds;
    }

    /** Begins to review a game's main line, by the computer or a named engine, unless that is under way. */
    synchronized <B extends Board, M extends Move> void begin(String id, GameTree<B, M> tree, Optional<String> engine) {
        String analyst = engine.map(name -> Players.ENGINE + ":"
                        + RunningEngines.named(name, tree.game(), players).name())
                .orElse(Players.COMPUTER);
        if (find(id, tree).filter(job -> !job.work.isDone()).isPresent()) {
            return;
        }
        int threads = engine.isPresent() ? 1 : ServerThreads.spareCores(MOST_THREADS);
        var pool = new AnalystPool<>(players, tree.game(), analyst, threads, seeds.nextLong());
        var review = new GameReview<>(tree.root().lineEnd(), pool);
        try {
            jobs.put(
                    id,
                    new Job<>(
                            lineOf(tree),
                            review,
                            pool,
                            CompletableFuture.supplyAsync(
                                    () -> review.run(GameReview.USUAL_TIME, share -> {}), worker)));
        } catch (RejectedExecutionException full) {
            throw new TooManyRequestsResponse(
                    "the computer has " + MOST_WAITING + " games waiting for review; ask again soon");
        }
    }

    /** The review of a game, unless its main line has changed since. */
    @SuppressWarnings("unchecked") // An id is never used for another game.
    <B extends Board, M extends Move> Optional<Job<B, M>> find(String id, GameTree<B, M> tree) {
        return Optional.ofNullable((Job<B, M>) jobs.getIfPresent(id)).filter(job -> job.line.equals(lineOf(tree)));
    }

    /** The judgements of a game's main line, or a 409 if its review is not finished. */
    public <B extends Board, M extends Move> List<Judgement<B, M>> finished(String id, GameTree<B, M> tree) {
        return find(id, tree)
                .filter(Job::isDone)
                .orElseThrow(() ->
                        new ConflictResponse("the computer has not finished a review of this game as it now stands"))
                .review()
                .judgements();
    }

    /** Stops and forgets every review, as when the games' rules have been loaded anew. */
    public void forgetAll() {
        jobs.invalidateAll();
    }

    @Override
    public void close() {
        worker.shutdownNow();
        forgetAll();
    }

    private static <B extends Board, M extends Move> String lineOf(GameTree<B, M> tree) {
        Node<B, M> end = tree.copyOfLine(tree.root().lineEnd());
        return new NodeIndex<>(end.tree()).entry(end).id();
    }
}
