package dev.plyboard.api;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A throw of some dice, in which the order of the dice means nothing. It is written as its faces, highest first: "31".
 *
 * <pre>{@code
 * public List<Move> legalMoves(Race race) { return race.rolling() ? Roll.all(2) : plays(race); }
 * }</pre>
 */
public record Roll(List<Integer> faces) implements Move {
    private static final int MOST_DICE = 12;
    private static final int MOST_THROWS = 100_000;
    private static final Map<Integer, List<Move>> OF_SIX_SIDES = new ConcurrentHashMap<>();

    public Roll {
        faces = faces.stream().sorted(Comparator.reverseOrder()).toList();
    }

    public static Roll of(int... faces) {
        return new Roll(IntStream.of(faces).boxed().toList());
    }

    /** So many six-sided dice thrown at random, as for a sample. In play only the table throws. */
    public static Roll thrown(int dice, RandomGenerator random) {
        return new Roll(random.ints(dice, 1, 7).boxed().toList());
    }

    /** Every throw of so many six-sided dice, once each. They are not equally likely: see {@link #ways}. */
    public static List<Move> all(int dice) {
        return OF_SIX_SIDES.computeIfAbsent(dice, count -> all(count, 6));
    }

    /** The same for dice with another number of sides. */
    public static List<Move> all(int dice, int sides) {
        if (dice < 0 || dice > MOST_DICE || sides < 1) {
            throw new IllegalArgumentException("a roll has 0 to " + MOST_DICE + " dice with a side or more");
        }
        List<Move> rolls = new ArrayList<>();
        addAll(List.of(), dice, sides, rolls);
        return List.copyOf(rolls);
    }

    /** The sum of the faces, and so the face of a single die. */
    public int total() {
        return faces.stream().mapToInt(Integer::intValue).sum();
    }

    /** In how many orders the dice can show these faces: 2 for a three and a one, and 1 for two threes. */
    public int ways() {
        long ways = 1;
        int alikeSoFar = 0;
        for (int die = 0; die < faces.size(); die++) {
            alikeSoFar = die > 0 && faces.get(die).equals(faces.get(die - 1)) ? alikeSoFar + 1 : 1;
            ways = ways * (die + 1) / alikeSoFar;
        }
        return Math.toIntExact(ways);
    }

    @Override
    public String toString() {
        String between = faces.stream().allMatch(face -> face < 10) ? "" : "+";
        return faces.stream().map(String::valueOf).collect(Collectors.joining(between));
    }

    private static void addAll(List<Integer> thrown, int dice, int highest, List<Move> rolls) {
        if (rolls.size() > MOST_THROWS) {
            throw new IllegalArgumentException("these dice have over " + MOST_THROWS + " throws; roll them one by one");
        } else if (thrown.size() == dice) {
            rolls.add(new Roll(thrown));
            return;
        }
        for (int face = 1; face <= highest; face++) {
            addAll(Stream.concat(thrown.stream(), Stream.of(face)).toList(), dice, face, rolls);
        }
    }
}
