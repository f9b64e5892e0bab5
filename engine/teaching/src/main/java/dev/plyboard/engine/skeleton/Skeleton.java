package dev.plyboard.engine.skeleton;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.comparison.ModelGame;
import dev.plyboard.engine.comparison.ModelGames;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import java.io.IOException;
import java.lang.reflect.Constructor;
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
        for (String helper : source.sharedHelpers()) {
            withheld.add(helper);
            if (!playsAlike(source.withHelpersEmptiedForGivenCode(withheld), source.className(), game, games)) {
                withheld.remove(helper);
            }
        }
        // A helper that stays needs all that it calls.
        Set<String> needed = new TreeSet<>(source.sharedHelpers());
        needed.removeAll(withheld);
        withheld.removeAll(source.calledBy(needed));

        String text = source.skeleton(withheld, SourceCompiler.GAME_IMPORTS);
        try {
            compile(text, source.className());
        } catch (CompileException e) {
            throw new BadInputException(
                    game.id() + " cannot be an assignment: without its rules, the file does not compile alone\n"
                            + e.getMessage(),
                    e);
        }
        return new Skeleton(source.className(), text, source.sharedHelpersGiven(withheld));
    }

    private static boolean playsAlike(String text, String className, Game<?, ?> model, List<ModelGame> games)
            throws IOException {
        try {
            Constructor<?> constructor = compile(text, className)
                    .loader("skeleton", SharedApi.ENGINE.loader())
                    .loadClass(className)
                    .getDeclaredConstructor();
            constructor.setAccessible(true);
            Game<?, ?> thinned = (Game<?, ?>) constructor.newInstance();
            Lockstep comparison = new Lockstep(new LocalGame<>(thinned.with(model.settings())), Optional.empty(), true);
            comparison.follow(games);
            return comparison.first().isEmpty();
        } catch (ReflectiveOperationException | RuntimeException | LinkageError cannotDoWithout) {
            return false;
        }
    }

    private static Classes compile(String text, String className) throws IOException {
        return new SourceCompiler(SharedApi.ENGINE.classPath(), SourceCompiler.GAME_IMPORTS)
                .compile(List.of(new Source(className + ".java", text)));
    }
}
