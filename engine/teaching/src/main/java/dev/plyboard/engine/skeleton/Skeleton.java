package dev.plyboard.engine.skeleton;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.comparison.ModelGame;
import dev.plyboard.engine.comparison.ModelGames;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.GameClasses;
import dev.plyboard.engine.compiler.SharedApi;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/**
 * A game's file as a student gets it. A helper that the rules share with the view might be the whole solution, so it
 * stays only if boards cannot be told without it. That is found out by trying.
 *
 * @param givenHelpers the names of those that stay
 */
public record Skeleton(String className, String text, Set<String> givenHelpers) {
    private static final int GAMES_TRIED = 3;

    /** The skeleton of a game, or a {@link BadInputException} that says why it has none. */
    public static Skeleton of(Game<?, ?> game, GameSource source) throws IOException {
        List<ModelGame> games = new ModelGames<>(new LocalGame<>(game), 0).play(GAMES_TRIED, 0, false);
        Set<String> withheld = new TreeSet<>();
        Set<String> needed = new TreeSet<>();
        for (String helper : source.members.shared(Set.of())) {
            withheld.add(helper);
            if (!playsAlike(source, withheld, game, games)) {
                withheld.remove(helper);
                needed.add(helper);
            }
        }
        // A helper that stays needs all that it calls.
        withheld.removeAll(source.members.calledBy(needed));
        String text = source.skeleton(withheld);
        try {
            source.compile(text);
        } catch (CompileException e) {
            throw new BadInputException(
                    game.id() + " cannot be an assignment: without its rules, the file does not compile alone\n"
                            + e.getMessage(),
                    e);
        }
        return new Skeleton(source.className(), text, source.members.shared(withheld));
    }

    private static boolean playsAlike(GameSource source, Set<String> withheld, Game<?, ?> model, List<ModelGame> games)
            throws IOException {
        String text = source.withHelpersEmptiedForGivenCode(withheld);
        try {
            ClassLoader loader = source.compile(text).loader("skeleton", SharedApi.ENGINE.loader());
            Game<?, ?> thinned = GameClasses.make(loader.loadClass(source.className()));
            Lockstep comparison = new Lockstep(new LocalGame<>(thinned.with(model.settings())), Optional.empty(), true);
            comparison.follow(games);
            return comparison.first().isEmpty();
        } catch (ReflectiveOperationException | RuntimeException | LinkageError cannotDoWithout) {
            return false;
        }
    }
}
