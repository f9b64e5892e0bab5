package dev.plyboard.engine.collection;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.engine.record.PluginWatch;
import dev.plyboard.engine.survey.PositionHash;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;

/** The questions that an index answers, about the files with some ids. The files come in the order of their names. */
record IndexSearch(IndexDatabase database, IndexedSettings kinds, PluginWatch watch, Map<Integer, RecordFile> files) {
    private record Hit(int id, int place, int index) {}

    /** Tells some of the games that match, and answers how many do. */
    int find(GameQuery query, int from, int most, Consumer<FoundGame> each) throws SQLException {
        Optional<Map<Integer, Integer>> reached = Optional.empty();
        String scope = IndexDatabase.list(files.keySet());
        Map<Integer, Game<?, ?>> games = kinds.within(scope);
        games.values().removeIf(query.kind().negate());
        List<Object> values = new ArrayList<>();
        String conditions = query.conditions(values);
        if (query.position().isPresent()) {
            reached = Optional.of(reaching(query.position().get(), games));
            values.add(IndexDatabase.list(reached.get().keySet()));
            conditions += " AND id" + among(values.size());
        }
        values.add(IndexDatabase.list(games.keySet()));
        Map<Integer, Integer> places = new HashMap<>();
        files.keySet().forEach(file -> places.put(file, places.size()));
        List<Hit> hits = new ArrayList<>();
        IndexDatabase.Row hit = row -> {
            Integer place = places.get(row.getInt(2));
            if (place != null) {
                hits.add(new Hit(row.getInt(1), place, row.getInt(3)));
            }
        };
        database.query(
                "SELECT id, file, number FROM games WHERE kind" + among(values.size()) + conditions,
                hit,
                values.toArray());
        hits.sort(Comparator.comparingInt(Hit::place).thenComparingInt(Hit::index));
        for (Hit found : hits.stream().skip(from).limit(most).toList()) {
            OptionalInt ply = reached.map(plies -> OptionalInt.of(plies.getOrDefault(found.id, 0)))
                    .orElse(OptionalInt.empty());
            describe("games.id = ?", ply, each, found.id);
        }
        return hits.size();
    }

    Optional<FoundGame> get(int file, int index) throws SQLException {
        List<FoundGame> found = new ArrayList<>();
        describe("file = ? AND number = ?", OptionalInt.empty(), found::add, file, index);
        return found.stream().findFirst();
    }

    /** The moves that were played from a node's position, the commonest first. A game counts where it first got there. */
    <B extends Board, M extends Move> List<PlayedMove> explore(Node<B, M> node) throws SQLException {
        Game<B, M> game = node.game();
        List<PositionHash> hashes = kinds.hashesOn(game);
        Map<Integer, Integer> reached = new HashMap<>();
        addGames(node, hashes, reached);
        Map<Integer, String> winners = new HashMap<>();
        IndexDatabase.Row winner = row -> {
            if (files.containsKey(row.getInt(2))) {
                winners.put(row.getInt(1), row.getString(3));
            }
        };
        database.query(
                "SELECT id, file, winner FROM games WHERE id" + among(1), winner, IndexDatabase.list(reached.keySet()));
        if (winners.isEmpty()) {
            return List.of();
        }
        String mover = new Narrator<>(game).id(node.board().toMove());
        List<PlayedMove> played = new ArrayList<>();
        for (var alike : movesByHashes(node, hashes).entrySet()) {
            List<String> results = new ArrayList<>();
            for (long hash : alike.getKey()) {
                PositionBatch.find(database, hash, (id, ply) -> {
                    if (reached.getOrDefault(id, -2) == ply - 1 && winners.containsKey(id)) {
                        results.add(winners.remove(id));
                    }
                });
            }
            int wins = Collections.frequency(results, mover);
            int draws = Collections.frequency(results, RecordedWinner.DRAW);
            int decided = results.size() - draws - Collections.frequency(results, RecordedWinner.UNKNOWN);
            if (!results.isEmpty()) {
                played.add(new PlayedMove(alike.getValue(), results.size(), wins, draws, decided - wins));
            }
        }
        played.sort(Comparator.comparingInt(move -> -move.games()));
        return played;
    }

    /** The legal moves by where they lead. Of those that are alike, one that the node's own tree has comes first. */
    private static <B extends Board, M extends Move> Map<Set<Long>, List<String>> movesByHashes(
            Node<B, M> node, List<PositionHash> hashes) {
        Game<B, M> game = node.game();
        Set<M> moves = new LinkedHashSet<>();
        node.children().forEach(child -> child.step().asMove().ifPresent(moves::add));
        Set<M> legal = new LinkedHashSet<>(node.legalMoves());
        moves.retainAll(legal);
        moves.addAll(legal);
        Map<Set<Long>, List<String>> alike = new LinkedHashMap<>();
        for (M move : moves) {
            B next = game.rules().play(node.board(), move);
            Set<Long> reached = hashes.stream().map(hash -> hash.of(game, next)).collect(Collectors.toSet());
            alike.computeIfAbsent(reached, none -> new ArrayList<>()).add(node.write(move));
        }
        return alike;
    }

    /** The first ply at which each game had a position. The kinds under which it is no position are dropped. */
    private Map<Integer, Integer> reaching(Function<Game<?, ?>, Node<?, ?>> position, Map<Integer, Game<?, ?>> games)
            throws SQLException {
        Map<String, Node<?, ?>> nodes = new HashMap<>();
        List<RuntimeException> refusals = new ArrayList<>();
        games.values().removeIf(game -> {
            try {
                Node<?, ?> node = watch.run(game, () -> position.apply(game));
                nodes.putIfAbsent(node.game().id() + " " + PositionText.write(node) + " " + sizeOf(node), node);
                return false;
            } catch (RuntimeException refusal) {
                refusals.add(refusal);
                return true;
            }
        });
        if (nodes.isEmpty() && !refusals.isEmpty()) {
            throw refusals.get(0);
        }
        Map<Integer, Integer> reached = new HashMap<>();
        for (Node<?, ?> node : nodes.values()) {
            addGames(node, kinds.hashesOn(node.game()), reached);
        }
        return reached;
    }

    /** A position that is written as its moves does not say on which board they were played. */
    private static String sizeOf(Node<?, ?> node) {
        return node.game().capability(Positions.class).isPresent()
                ? ""
                : "" + node.game().settings();
    }

    private <B extends Board> void addGames(Node<B, ?> node, List<PositionHash> hashes, Map<Integer, Integer> reached)
            throws SQLException {
        for (PositionHash hash : hashes) {
            PositionBatch.find(database, hash.of(node.game(), node.board()), reached::putIfAbsent);
        }
    }

    private void describe(String condition, OptionalInt ply, Consumer<FoundGame> each, Object... values)
            throws SQLException {
        IndexDatabase.Row game = row -> each.accept(new FoundGame(
                Objects.requireNonNull(files.get(row.getInt("file"))),
                row.getInt("number"),
                row.getString("member"),
                row.getInt("memberStart"),
                row.getString("game"),
                row.getString("variant"),
                row.getInt("plies"),
                List.of(row.getString("names").split("\n", -1)),
                row.getString("event"),
                row.getString("date"),
                row.getString("result"),
                row.getString("winner"),
                ply));
        database.query("SELECT * FROM games JOIN kinds ON kinds.id = kind WHERE " + condition, game, values);
    }

    private static String among(int value) {
        return " IN (SELECT value FROM json_each(?" + value + "))";
    }
}
