package dev.plyboard.engine.match;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.record.Written;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * The folder of a match, open for one shard to write in. Shards may share a folder or each have their own.
 *
 * <pre>
 * match.properties       the plan
 * results.tsv            a line for each game; results-2-of-8.tsv for a shard
 * games/000001.sgf       each game, in its usual format
 * </pre>
 */
public final class MatchFolder implements AutoCloseable {
    private static final String PLAN = "match.properties";
    private static final String GAMES = "games";

    private final Path path;
    private final ResultLog log;
    private final Shard shard;
    private final Standings earlier;

    private MatchFolder(Path path, Shard shard, Standings earlier, ResultLog log) {
        this.shard = shard;
        this.path = path;
        this.log = log;
        this.earlier = earlier;
    }

    /**
     * Opens a folder, making it if need be. Nothing in it is ever overwritten.
     *
     * @param resume whether to go on from the results that are there; the plan may then have more games than before
     * @throws BadInputException if the folder holds another match, or results that are not to be resumed
     */
    public static MatchFolder open(Path path, Plan plan, Shard shard, boolean resume) throws IOException {
        if (Files.exists(path) && !Files.isDirectory(path)) {
            throw new BadInputException(path + " is a file, and a match needs a folder");
        }
        Optional<Plan> stored = holdsMatch(path) ? Optional.of(planIn(path)) : Optional.empty();
        stored.map(old -> resume ? old.withGames(Math.max(old.games(), plan.games())) : old)
                .ifPresent(old -> PlanText.requireSame(old, plan, path + " holds a different match from this one"));
        Path file = path.resolve(
                shard.equals(Shard.WHOLE)
                        ? "results.tsv"
                        : "results-" + shard.index() + "-of-" + shard.count() + ".tsv");
        if (stored.isEmpty() && Files.exists(file)) {
            throw new BadInputException(file + " is there already, with no " + PLAN + " beside it");
        } else if (!resume && Files.exists(file)) {
            throw new BadInputException(path + " already holds this match; add --resume to go on with it");
        }
        Files.createDirectories(path.resolve(GAMES));
        if (!stored.equals(Optional.of(plan))) {
            AtomicFile.write(path.resolve(PLAN), PlanText.write(plan).getBytes(UTF_8));
        }
        // Read before the log is locked: closing any other handle on a file drops the lock on it.
        List<Result> earlier = resultsIn(path, plan).stream()
                .filter(result -> shard.holds(result.fixture()))
                .toList();
        return new MatchFolder(path, shard, new Standings(plan, earlier), ResultLog.open(file, plan.together()));
    }

    public static boolean holdsMatch(Path folder) {
        return Files.isRegularFile(folder.resolve(PLAN));
    }

    /** The plan of the match in a folder, or a {@link BadInputException}. */
    public static Plan planIn(Path folder) {
        if (!holdsMatch(folder)) {
            throw new BadInputException(
                    folder + (Files.exists(folder) ? " is no match folder: it has no " + PLAN : ": no such folder"));
        }
        Path file = folder.resolve(PLAN);
        try {
            return PlanText.read(new String(Files.readAllBytes(file), UTF_8).replace("\uFEFF", ""));
        } catch (BadInputException e) {
            throw new BadInputException(file + " cannot be read: " + e.getMessage(), e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static List<Result> resultsIn(Path folder, Plan plan) {
        try (Stream<Path> files = Files.list(folder)) {
            List<Result> results = new ArrayList<>();
            for (Path file : files.sorted().toList()) {
                if (file.getFileName().toString().matches("results(-\\d+-of-\\d+)?\\.tsv")) {
                    results.addAll(ResultLog.read(file, plan));
                }
            }
            return results;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public Shard shard() {
        return shard;
    }

    /** The results that this shard had when the folder was opened. */
    public Standings earlier() {
        return earlier;
    }

    /** The game is saved before its result, so that no result lacks its game. */
    void add(Result result, Written game) {
        String name = String.format(Locale.ROOT, "%06d.%s", result.fixture().number(), game.format());
        AtomicFile.write(path.resolve(GAMES).resolve(name), game.text().getBytes(UTF_8));
        try {
            log.add(result);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void close() throws IOException {
        log.close();
    }
}
