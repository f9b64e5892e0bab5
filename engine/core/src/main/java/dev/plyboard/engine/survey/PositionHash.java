package dev.plyboard.engine.survey;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.StoneBoard;
import dev.plyboard.api.view.Place;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One number for a position and all its turns and reflections, in any game. A position is what the view shows on the
 * places, the counters that its text holds, and the side to move. This is for one thread.
 */
public final class PositionHash {
    private static final int BOARDS_SURVEYED = 400;
    private static final int OPENING = 30;
    private static final String NAMES = "\t";

    private final long board;
    private final List<String> places;
    private final Set<String> counters;
    private final List<List<Integer>> symmetries;

    /** For each key of an input, a number under each symmetry; none if the input does not count. */
    private final Map<Object, long[]> images = new HashMap<>();

    /** The stones that were last hashed, and their sums. The next board mostly differs from them by one. */
    private @Nullable Grid<Side> lastStones;

    private final long[] lastSums;

    private PositionHash(long board, List<String> places, Set<String> counters, List<List<Integer>> symmetries) {
        this.board = board;
        this.places = places;
        this.counters = counters;
        this.symmetries = symmetries;
        lastSums = new long[symmetries.size()];
    }

    /** Plays a few random games, which may take a second. */
    public static <B extends Board, M extends Move> PositionHash survey(Game<B, M> game) {
        List<List<B>> games = SampleGames.of(game, BOARDS_SURVEYED);
        BoardSurvey survey =
                BoardSurvey.of(game, game.rules().start() instanceof StoneBoard ? shortened(games) : games);
        int places = survey.spots().size();
        Set<String> counters =
                new TreeSet<>(survey.names().subList(places, survey.names().size()));
        if (!(game.rules().start() instanceof StoneBoard)) {
            games.forEach(played -> played.forEach(one -> dropUnwritten(game, one, counters)));
        }
        List<List<Integer>> symmetries = BoardSymmetries.of(game, survey, shortened(games)).stream()
                .map(image -> image.subList(0, places))
                .toList();
        return new PositionHash(boardOf(game), survey.names().subList(0, places), counters, symmetries);
    }

    /** Of a game that was cut off, and so has no end to compare, the opening is enough. */
    private static <B> List<List<B>> shortened(List<List<B>> games) {
        return games.stream()
                .map(played -> played.size() < SampleGames.LONGEST ? played : played.subList(0, OPENING))
                .toList();
    }

    /** A counter that a position's text loses, such as the captures so far, must not tell two positions apart. */
    private static <B extends Board> void dropUnwritten(Game<B, ?> game, B board, Set<String> counters) {
        Optional<Positions<B>> text = game.capability(Positions.class);
        if (text.isPresent() && !counters.isEmpty()) {
            Map<Object, Integer> read = new HashMap<>();
            BoardReader.visit(game, text.get().readPosition(text.get().writePosition(board)), read::put);
            BoardReader.visit(game, board, (key, content) -> {
                if (!Integer.valueOf(content).equals(read.get(key))) {
                    counters.remove(key.toString());
                }
            });
        }
    }

    /** The same for the settings of a game that have the same places, so that their positions can be compared. */
    public static <B extends Board> long boardOf(Game<B, ?> game) {
        long hash = game.id().hashCode();
        for (Place place : game.view(game.rules().start()).places()) {
            hash += StableHash.mix(place.cell().toString().hashCode());
        }
        return hash;
    }

    /** The same for settings that can share one survey: those of a variant that start alike, whatever their komi. */
    public static <B extends Board> long startOf(Game<B, ?> game) {
        B start = game.rules().start();
        long hash = boardOf(game) + StableHash.mix(game.settings().variant().hashCode());
        for (Place place : game.view(start).places()) {
            hash = StableHash.mix(hash + ViewInputs.contentOf(place));
        }
        return StableHash.mix(hash + game.rules().legalMoves(start).size())
                + start.toMove().index();
    }

    /** One that {@link #toString} has written. */
    public static PositionHash parse(String text) {
        List<String> lines = List.of(text.split("\n", -1));
        List<List<Integer>> symmetries = lines.stream()
                .skip(3)
                .map(line -> words(line).stream().map(Integer::valueOf).toList())
                .toList();
        return new PositionHash(
                Long.parseLong(lines.get(0)), words(lines.get(1)), new TreeSet<>(words(lines.get(2))), symmetries);
    }

    public <B extends Board> long of(Game<B, ?> game, B position) {
        long[] sums = position instanceof StoneBoard plain ? sumsOf(plain.grid(), game) : sumsOfView(game, position);
        long least = Long.MAX_VALUE;
        for (long sum : sums) {
            least = Math.min(least, sum);
        }
        return StableHash.mix(least + board + position.toMove().index());
    }

    private <B extends Board> long[] sumsOfView(Game<B, ?> game, B position) {
        long[] sums = new long[symmetries.size()];
        BoardReader.visit(game, position, (key, content) -> toggle(key, content, sums));
        return sums;
    }

    private long[] sumsOf(Grid<Side> stones, Game<?, ?> game) {
        Grid<Side> before = lastStones == null ? stones.cleared() : lastStones;
        for (int side = 0, sides = game.sides().size(); side < sides; side++) {
            for (Point point : stones.changesOf(Side.of(side), before)) {
                toggle(point, side + 1, lastSums);
            }
        }
        lastStones = stones;
        return lastSums;
    }

    /** Puts an input's content into the sum of each symmetry, or takes it out again. */
    private void toggle(Object key, int content, long[] sums) {
        long[] numbers = images.computeIfAbsent(key, this::imagesOf);
        for (int turn = 0; content != 0 && turn < numbers.length; turn++) {
            sums[turn] ^= StableHash.mix(numbers[turn] + content);
        }
    }

    /** A place that the survey never saw stays where it is under every symmetry. */
    private long[] imagesOf(Object key) {
        String name = key.toString();
        int place = places.indexOf(name);
        if (!(key instanceof Cell) && !counters.contains(name)) {
            return new long[0];
        }
        return symmetries.stream()
                .map(image -> place < 0 ? name : places.get(image.get(place)))
                .mapToLong(reached ->
                        reached.chars().asLongStream().reduce(1, (hash, next) -> StableHash.mix(hash + next)))
                .toArray();
    }

    @Override
    public String toString() {
        Stream<Collection<?>> lists = Stream.concat(Stream.of(List.of(board), places, counters), symmetries.stream());
        return lists.map(list -> list.stream().map(String::valueOf).collect(Collectors.joining(NAMES)))
                .collect(Collectors.joining("\n"));
    }

    private static List<String> words(String line) {
        return line.isEmpty() ? List.of() : List.of(line.split(NAMES, -1));
    }
}
