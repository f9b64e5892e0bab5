package dev.plyboard.cli.play.game;

import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Table;
import java.util.List;

/**
 * Whose view of a game with secrets is on the screen: a lone person's, or a spectator's if only programs play. People who
 * share the keyboard take turns, and the view is a spectator's while the device goes from one to the next.
 */
public final class Viewer {
    private final List<Integer> people;
    private int seat;

    public Viewer(List<Integer> people) {
        this.people = people;
        seat = ofFiles();
    }

    /** A seat, or {@link Hidden#SPECTATOR}. */
    public int seat() {
        return seat;
    }

    public void setSeat(int next) {
        seat = next;
    }

    /** Whose view a file may hold, since all at the keyboard can read it. */
    public int ofFiles() {
        return people.size() == 1 ? people.get(0) : Hidden.SPECTATOR;
    }

    /** Whether it is the move of a person whose view this is not. */
    boolean isInTheWayAt(Table<?, ?> table) {
        return Hidden.in(table.game()).isPresent()
                && table.phase() == Phase.PLAYING
                && table.current().seatToMove() != seat
                && people.contains(table.current().seatToMove());
    }

    /** The seats for which a typed word speaks. With secrets, nobody is there but the viewer. */
    List<Integer> speakersAt(Table<?, ?> table) {
        return Hidden.in(table.game()).isPresent() && seat != Hidden.SPECTATOR ? List.of(seat) : people;
    }
}
