package dev.plyboard.gomoku.rules;

import dev.plyboard.api.grid.Point;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;

/**
 * No rule, only a memory for {@link Fouls}. On a crowded board its recursion comes back to the same points by millions
 * of routes. A ruling depends only on the points that were looked at to reach it, so it holds again wherever the trial
 * stones on those points are the same.
 */
final class Precedents {
    /** More than the longest side, with a margin for the spots just off the board. */
    private static final int SPAN = 32;

    private final Map<Point, List<Precedent>> known = new HashMap<>();

    /** What each ruling in progress has looked at, innermost first. */
    private final Deque<BitSet> looking = new ArrayDeque<>();

    /** The stones that the recursion has added to the board. */
    private final BitSet trialStones = new BitSet();

    /** A ruling, and the points that it looked at: those with a trial stone, and those without. */
    private record Precedent(BitSet with, BitSet without, boolean playable) {
        boolean holdsWith(BitSet trialStones) {
            if (without.intersects(trialStones)) {
                return false;
            }
            int stone = with.nextSetBit(0);
            while (stone >= 0 && trialStones.get(stone)) {
                stone = with.nextSetBit(stone + 1);
            }
            return stone < 0;
        }
    }

    /** Whether a point is playable once a trial stone is added: by precedent, or else by a new ruling. */
    boolean isPlayable(Point point, Point trialStone, BooleanSupplier ruling) {
        trialStones.set(index(trialStone));
        List<Precedent> earlier = known.computeIfAbsent(point, unseen -> new ArrayList<>());
        Precedent precedent = earlier.stream()
                .filter(candidate -> candidate.holdsWith(trialStones))
                .findFirst()
                .orElseGet(() -> establish(ruling, earlier));
        trialStones.clear(index(trialStone));
        if (!looking.isEmpty()) {
            looking.element().or(precedent.with());
            looking.element().or(precedent.without());
        }
        return precedent.playable();
    }

    /** Notes that the ruling in progress depends on a row and on what ends it. */
    void lookAt(Row row) {
        if (!looking.isEmpty()) {
            Point spot = row.ends().get(0);
            for (int left = row.size() + 2;
                    left > 0;
                    left--, spot = spot.step(row.axis().forwards())) {
                looking.element().set(index(spot));
            }
        }
    }

    private Precedent establish(BooleanSupplier ruling, List<Precedent> earlier) {
        looking.push(new BitSet());
        boolean playable = ruling.getAsBoolean();
        BitSet without = looking.pop();
        BitSet with = (BitSet) without.clone();
        with.and(trialStones);
        without.andNot(trialStones);
        Precedent precedent = new Precedent(with, without, playable);
        earlier.add(precedent);
        return precedent;
    }

    private static int index(Point spot) {
        return (spot.y() + 1) * SPAN + spot.x() + 1;
    }
}
