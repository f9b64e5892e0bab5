package dev.plyboard.engine.collection;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.record.PluginWatch;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.survey.PositionHash;
import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.engine.tree.Watchdog;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.LongConsumer;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;

/** Reads files into an index. It commits in batches, so that an interrupted run loses only the last. */
final class IndexWriter {
    /** Batches start small, so that the first games show at once, and double. */
    private static final int FIRST_BATCH = 256;

    private final IndexDatabase database;
    private final IndexedSettings kinds;
    private final Records records;
    private final Request request;
    private final PluginWatch watch;

    private PositionBatch batch;
    private int nextGame;
    private int batchSize = FIRST_BATCH;

    IndexWriter(IndexDatabase database, IndexedSettings kinds, Records records, Request request, PluginWatch watch)
            throws SQLException {
        this.database = database;
        this.kinds = kinds;
        this.records = records;
        this.request = request;
        this.watch = watch;
        nextGame = (int) database.number("SELECT max(last) FROM batches") + 1;
        batch = new PositionBatch(nextGame);
    }

    void remove(int file) throws SQLException {
        database.update("DELETE FROM games WHERE file = ?", file);
        database.update("DELETE FROM files WHERE id = ?", file);
    }

    /** Gives a file its id. Until it has been {@link #read} whole, it counts as changed. */
    int begin(String path) throws SQLException {
        return (int) database.number("INSERT INTO files VALUES (NULL, ?, -1, 0, 0, 0, 0, '') RETURNING id", path);
    }

    void read(int id, RecordFile file, LongConsumer bytesRead) throws SQLException {
        List<String> problems = new ArrayList<>();
        int faulty = 0;
        boolean settled = true;
        boolean usesPlugins = false;
        boolean passed;
        try (Readings games = records.read(file.path(), request, watch)) {
            passed = file.found() && !games.isRecord();
            String member = "";
            int memberStart = 1;
            while (!passed && games.hasNext()) {
                Reading reading = games.next();
                memberStart = reading.member().equals(member) ? memberStart : reading.index();
                member = reading.member();
                Optional<String> problem = reading.problem();
                if (reading.replay().isPresent()) {
                    Optional<String> failure = add(id, reading, reading.orElseThrow(), memberStart, file);
                    problem = problem.or(() -> failure);
                    usesPlugins |= watch.isPlugin(reading.orElseThrow().tree().game());
                }
                if (problem.isPresent() && faulty++ == 0) {
                    problems.add(problem.get().substring(reading.source().length()));
                }
                usesPlugins |= reading.replay().isEmpty();
                settled &= reading.fault()
                        .filter(fault -> fault.rule().equals("file"))
                        .isEmpty();
                bytesRead.accept(games.bytesRead());
            }
        }
        // Rules that got stuck in another game may get through this one next time.
        settled &= faulty == 0 || !watch.hasGivenUp();
        database.update(
                "UPDATE files SET size = ?, modified = ?, plugins = ?, passed = ?, faulty = ?, problem = ? WHERE id = ?",
                settled ? file.size() : -1,
                file.modified(),
                usesPlugins ? kinds.pluginsMark() : 0,
                passed,
                faulty,
                String.join("", problems),
                id);
    }

    void finish() throws SQLException {
        flush();
        PositionBatch.sweep(database);
    }

    /** Adds one game, and says why if its positions could not be had. */
    private <B extends Board, M extends Move> Optional<String> add(
            int file, Reading reading, Replay<B, M> replay, int memberStart, RecordFile from) throws SQLException {
        if (batch.isFull() || nextGame - batch.firstGame() >= batchSize) {
            flush();
            database.commit();
            batchSize = Math.min(2 * batchSize, PositionBatch.MOST_GAMES);
        }
        Game<B, M> game = replay.tree().game();
        Narrator<B, M> narrator = new Narrator<>(game);
        UnaryOperator<String> tag = name ->
                PlainText.line(replay.tree().tags().getOrDefault(name, "").strip());
        String names = narrator.sides().stream().map(narrator::id).map(tag).collect(Collectors.joining("\n"));
        String result = tag.apply(GameTree.RESULT);

        String rest = String.join(
                "\n",
                tag.apply("site"),
                game.id(),
                game.settings().variant(),
                reading.member(),
                "" + from.path().getFileName());
        int id = nextGame++;
        String winner = RecordedWinner.UNKNOWN;
        Optional<String> failure = Optional.empty();
        try {
            winner = watch.run(game, () -> RecordedWinner.of(replay));
            addPositions(id, replay);
        } catch (CancellationException interrupted) {
            throw interrupted;
        } catch (RuntimeException e) {
            String why = e instanceof BrokenRulesException ? e.getMessage() : Blame.describe(e);
            failure = Optional.of(reading.place() + ": its positions cannot be searched: " + why);
        }
        database.update(
                "INSERT INTO games VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                id,
                file,
                reading.index(),
                reading.member(),
                memberStart,
                kinds.idOf(game),
                replay.end().ply(),
                names,
                tag.apply("event"),
                tag.apply(GameTree.DATE),
                result,
                winner,
                GameQuery.plain(names),
                GameQuery.plain(tag.apply("event")),
                GameQuery.dateIn(tag.apply(GameTree.DATE)),
                GameQuery.plain(result),
                GameQuery.plain(rest));
        return failure;
    }

    /** A search for positions would give away the secrets of a game that is still being played. */
    private <B extends Board, M extends Move> void addPositions(int id, Replay<B, M> replay) throws SQLException {
        Game<B, M> game = replay.tree().game();
        if (!watch.run(game, replay.end()::keepsSecrets)) {
            PositionHash hash = kinds.hashOf(game);
            List<Node<B, M>> nodes = replay.end().path().stream()
                    .filter(node -> node.parent().isEmpty()
                            || node.step() instanceof Step.Play
                            || node.step() instanceof Step.SetUp)
                    .toList();
            long[] hashes = watch.run(
                    game,
                    () -> nodes.stream()
                            .mapToLong(node -> {
                                Watchdog.beat();
                                return hash.of(game, node.board());
                            })
                            .toArray());
            for (int i = 0; i < hashes.length; i++) {
                batch.add(hashes[i], id, nodes.get(i).ply());
            }
        }
    }

    private void flush() throws SQLException {
        if (nextGame > batch.firstGame()) {
            batch.write(database, nextGame - 1);
            batch = new PositionBatch(nextGame);
        }
    }
}
