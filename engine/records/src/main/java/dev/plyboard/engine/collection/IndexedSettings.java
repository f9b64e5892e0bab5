package dev.plyboard.engine.collection;

import dev.plyboard.api.Game;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.PluginWatch;
import dev.plyboard.engine.survey.PositionHash;
import dev.plyboard.engine.survey.SampleGames;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** Each game and settings that an index has met, which it calls a kind, and how its positions are hashed. */
final class IndexedSettings {
    private record Kind(String game, Settings settings) {}

    private final IndexDatabase database;
    private final Catalogue catalogue;
    private final PluginWatch watch;
    private final Map<Kind, Integer> ids = new HashMap<>();
    private final Map<Kind, PositionHash> hashes = new HashMap<>();

    private final Map<String, Long> fingerprints = new HashMap<>();

    IndexedSettings(IndexDatabase database, Catalogue catalogue, PluginWatch watch) {
        this.database = database;
        this.catalogue = catalogue;
        this.watch = watch;
    }

    int idOf(Game<?, ?> game) throws SQLException {
        Kind kind = new Kind(game.id(), game.settings());
        Integer id = ids.get(kind);
        if (id == null) {
            String options = game.settings().options().entrySet().stream()
                    .map(Object::toString)
                    .collect(Collectors.joining("\n"));
            Object[] values = {game.id(), game.settings().variant(), options};
            database.update("INSERT OR IGNORE INTO kinds (game, variant, options) VALUES (?, ?, ?)", values);
            id = (int) database.number("SELECT id FROM kinds WHERE game = ? AND variant = ? AND options = ?", values);
            ids.put(kind, id);
        }
        return id;
    }

    /** The game of each kind among some files, by the kind's id. */
    Map<Integer, Game<?, ?>> within(String files) throws SQLException {
        Map<Integer, Game<?, ?>> games = new LinkedHashMap<>();
        IndexDatabase.Row each = row -> {
            Map<String, String> options = new HashMap<>();
            row.getString(4).lines().map(line -> line.split("=", 2)).forEach(pair -> options.put(pair[0], pair[1]));
            Choice choice = new Choice(Optional.of(row.getString(3)), options);
            games.put(row.getInt(1), choice.applyTo(catalogue.get(row.getString(2))));
        };
        database.query(
                "SELECT * FROM kinds WHERE id IN (SELECT kind FROM games WHERE file IN (SELECT value FROM json_each(?)))",
                each,
                files);
        return games;
    }

    /** The hash under which a game's positions are stored. The game is surveyed the first time that the index meets it. */
    PositionHash hashOf(Game<?, ?> game) throws SQLException {
        Kind kind = new Kind(game.id(), game.settings());
        PositionHash hash = hashes.get(kind);
        if (hash == null) {
            long start = watch.run(game, () -> PositionHash.startOf(game)) + (watch.isPlugin(game) ? pluginsMark() : 0);
            List<PositionHash> stored = surveysWith("start", start);
            hash = stored.isEmpty() ? watch.run(game, () -> PositionHash.survey(game)) : stored.get(0);
            if (stored.isEmpty()) {
                database.update("INSERT INTO surveys VALUES (?, ?, ?)", start, PositionHash.boardOf(game), "" + hash);
            }
            hashes.put(kind, hash);
        }
        return hash;
    }

    /** Every hash under which positions on a game's board may be stored. Its variants seldom differ in theirs. */
    List<PositionHash> hashesOn(Game<?, ?> game) throws SQLException {
        return surveysWith("board", PositionHash.boardOf(game));
    }

    private List<PositionHash> surveysWith(String column, Object value) throws SQLException {
        List<PositionHash> all = new ArrayList<>();
        database.query(
                "SELECT DISTINCT hash FROM surveys WHERE " + column + " = ?",
                row -> all.add(PositionHash.parse(row.getString(1))),
                value);
        return all;
    }

    /** A number, never 0, that changes when a plugin comes, goes or plays otherwise. */
    long pluginsMark() {
        long mark = 0;
        for (Game<?, ?> plugin : catalogue.plugins()) {
            mark += fingerprints.computeIfAbsent(plugin.id(), id -> id.hashCode() + fingerprintOf(plugin));
        }
        return (mark << 1) | 1;
    }

    private long fingerprintOf(Game<?, ?> plugin) {
        try {
            return watch.run(plugin, () -> SampleGames.fingerprint(plugin));
        } catch (RuntimeException brokenRules) {
            return 0;
        }
    }
}
