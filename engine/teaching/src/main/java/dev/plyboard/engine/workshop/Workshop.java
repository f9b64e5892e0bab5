package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.exercise.Exercise;
import dev.plyboard.engine.exercise.Exercises;
import dev.plyboard.engine.text.Spelling;
import java.util.ArrayList;
import java.util.List;

/** The exercises of every game. */
public final class Workshop {
    private final List<Entry> entries = new ArrayList<>();

    /** An exercise, and the game that offers it. */
    public record Entry(Game<?, ?> game, Exercise<?, ?> exercise) {}

    public Workshop(Catalogue catalogue) {
        for (Game<?, ?> game : catalogue.loadedGames()) {
            for (Exercises offered : game.<Exercises>capabilities(Exercises.class)) {
                offered.exercises().forEach(exercise -> entries.add(new Entry(game, exercise)));
            }
        }
    }

    /** By game, and then in rising difficulty. */
    public List<Entry> entries() {
        return List.copyOf(entries);
    }

    boolean has(String id) {
        return entries.stream().anyMatch(entry -> entry.exercise.id().equals(Spelling.normalise(id)));
    }

    /** The exercise with this id, or a {@link BadInputException} that lists the others. */
    public Entry get(String id) {
        String wanted = Spelling.normalise(id);
        List<Entry> found = entries.stream()
                .filter(entry -> entry.exercise.id().equals(wanted))
                .toList();
        if (found.size() > 1) {
            throw new BadInputException("both " + found.get(0).game.id() + " and "
                    + found.get(1).game.id() + " have an exercise '" + wanted + "'; rename one");
        } else if (found.isEmpty()) {
            throw Spelling.unknown(
                    "exercise",
                    id,
                    entries.stream().map(entry -> entry.exercise.id()).toList());
        }
        return found.get(0);
    }
}
