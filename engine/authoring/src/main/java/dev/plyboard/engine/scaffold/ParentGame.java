package dev.plyboard.engine.scaffold;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.api.SimpleGame;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.text.Blame;
import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A game that a new one is to extend.
 *
 * @param source that of a game in one file, whose class cannot be imported
 */
public record ParentGame(Class<?> type, Optional<Source> source) {
    /** A built-in game or one in a single file, or a {@link BadInputException} that says why it cannot be extended. */
    public static ParentGame of(Game<?, ?> game) throws IOException {
        Class<?> type = game.getClass();
        if (!(game instanceof SimpleGame) || Modifier.isFinal(type.getModifiers())) {
            throw new BadInputException(game.id() + " cannot be extended: its class is final, or no SimpleGame");
        } else if (SharedApi.WITH_GAMES.includes(type.getName())) {
            return new ParentGame(type, Optional.empty());
        }
        return new ParentGame(
                type,
                Optional.of(Source.carriedBy(type.getClassLoader(), type.getName() + ".java")
                        .orElseThrow(() -> new BadInputException(
                                game.id() + " is not built in or in one file; extend its class in its own project"))));
    }

    boolean isOnTheShelf() {
        return source.isPresent() && Blame.plugin(type).isEmpty();
    }

    /** Whether the game states its own id or title, which an heir would otherwise take over. */
    boolean namesItself() {
        return Stream.of("id", "title").anyMatch(name -> method(name).getDeclaringClass() != SimpleGame.class);
    }

    String boardName() {
        return board().getCanonicalName().replaceFirst("^" + Pattern.quote(board().getPackageName() + "."), "");
    }

    /** The lines that import the game and its board. */
    String imports() {
        return Stream.of(type, board())
                .filter(used -> source.isEmpty() && !used.getName().startsWith("dev.plyboard.api."))
                .map(used -> "import " + used.getNestHost().getName() + ";\n")
                .distinct()
                .collect(Collectors.joining());
    }

    private Class<?> board() {
        return method("start").getReturnType();
    }

    private Method method(String name) {
        try {
            return type.getMethod(name);
        } catch (NoSuchMethodException e) {
            throw new IllegalStateException(e);
        }
    }
}
