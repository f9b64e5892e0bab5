package dev.plyboard.bench.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.review.AnalystPool;
import dev.plyboard.engine.review.GameReview;
import dev.plyboard.engine.review.Judgement;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.GameTree;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;

/**
 * Reviews games with a planted blunder, and exits with 1 unless it is the worst move in nine of ten. The arguments are a
 * folder that keeps the games, the first seed, how many games, and perhaps the ids of some games.
 */
public final class PlantedBlunders {
    /** Limits are in nodes, so that every machine gets the same figures. The review's are those of its first look. */
    private record Subject(
            String id, Map<String, String> options, int playingNodes, int leastHanging, int reviewingNodes) {}

    private static final List<Subject> SUBJECTS = List.of(
            new Subject("gomoku", Map.of(), 20_000, 0, 10_000),
            new Subject("checkers", Map.of(), 20_000, 0, 10_000),
            new Subject("go", Map.of("size", "9"), 400, 4, 150));

    private final Catalogue catalogue = Catalogue.discover(PlantedBlunders.class.getClassLoader());
    private final Path folder;

    private PlantedBlunders(Path folder) {
        this.folder = folder;
    }

    public static void main(String[] arguments) throws IOException {
        PlantedBlunders bench = new PlantedBlunders(Files.createDirectories(Path.of(arguments[0])));
        long first = Long.parseLong(arguments[1]);
        int games = Integer.parseInt(arguments[2]);
        List<String> named = List.of(arguments).subList(3, arguments.length);
        boolean passed = true;
        for (Subject subject : SUBJECTS) {
            if (named.isEmpty() || named.contains(subject.id())) {
                int found = 0;
                for (long seed = first; seed < first + games; seed++) {
                    found += finds(bench.planted(subject, seed), subject, seed) ? 1 : 0;
                }
                System.out.printf(
                        "%s: the planted blunder is the worst move in %d of %d%n", subject.id(), found, games);
                passed &= 10 * found >= 9 * games;
            }
        }
        System.exit(passed ? 0 : 1);
    }

    /** The review gets the game as a user's file would give it. */
    private Replay<?, ?> planted(Subject subject, long seed) throws IOException {
        Path file = folder.resolve(subject.id() + "-" + subject.playingNodes() + "-" + seed + "." + Records.OWN_FORMAT);
        if (!Files.exists(file)) {
            Game<?, ?> game = new Choice(Optional.empty(), subject.options()).applyTo(catalogue.get(subject.id()));
            GameTree<?, ?> tree =
                    new BlunderPlanter<>(game, subject.playingNodes(), subject.leastHanging()).plant(seed);
            Files.writeString(file, Records.write(tree, Records.OWN_FORMAT).text());
        }
        return new Records(catalogue).load(file, Request.ANY, 1).orElseThrow();
    }

    private static <B extends Board, M extends Move> boolean finds(Replay<B, M> replay, Subject subject, long seed) {
        String analyst = "computer:nodes=" + subject.reviewingNodes();
        List<Judgement<B, M>> moves = new GameReview<>(
                        replay.end(),
                        new AnalystPool<>(new Players(), replay.tree().game(), analyst, 1, seed))
                .run(GameReview.USUAL_TIME, share -> {});
        Judgement<B, M> planted =
                moves.get(Integer.parseInt(replay.tree().tags().getOrDefault(BlunderPlanter.PLANTED, "")) - 1);
        Judgement<B, M> other = moves.stream()
                .filter(move -> move.ply() != planted.ply())
                .max(Comparator.comparingDouble(Judgement::loss))
                .orElseThrow();
        boolean found = planted.loss() > other.loss();
        System.out.printf(
                Locale.ROOT,
                "%s, seed %d: of %d moves, the planted move %d loses %.3f, and the worst other, move %d, %.3f%s%n",
                subject.id(),
                seed,
                moves.size(),
                planted.ply(),
                planted.loss(),
                other.ply(),
                other.loss(),
                found ? "" : "  MISSED");
        return found;
    }
}
