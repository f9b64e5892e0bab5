package dev.plyboard.engine.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.comparison.ModelGame;
import dev.plyboard.engine.comparison.ModelGames;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.rulebook.Book;
import dev.plyboard.engine.skeleton.GameSource;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The games of the model that go out with a handout, as a file with one JSON object a line. */
final class PublicCases {
    static final String FILE = "cases.jsonl";

    /** No seed that a teacher is likely to type gives the same games. */
    private static final long SEED = 0x7075626C6963L;

    private static final long EFFORT = 50_000;
    private static final int MOST_GAMES = 60;

    private PublicCases() {}

    /** Some random games, and the examples of the game's rule book, which random games may never meet. */
    static List<ModelGame> of(Game<?, ?> model, GameSource source) {
        ModelGames<?, ?> games = new ModelGames<>(new LocalGame<>(model), SEED);
        Stream<ModelGame> examples = Book.of(model)
                .parts(Book.Figure.class)
                .filter(figure -> figure.move().isPresent())
                .flatMap(figure -> lineOf(figure, model, source.givesPositions())
                        .map(line -> games.trying(line, figure.move().orElseThrow()))
                        .stream());
        return Stream.concat(games.play(MOST_GAMES, EFFORT, source.givesPositions()).stream(), examples)
                .toList();
    }

    static String write(List<ModelGame> games) {
        return games.stream().map(game -> WorkshopJson.write(game) + "\n").collect(Collectors.joining());
    }

    /** Tells a changed file from the one that was handed out, whatever has become of its line endings. */
    static String digest(String text) {
        return UUID.nameUUIDFromBytes(
                        String.join("\n", text.strip().lines().toList()).getBytes(UTF_8))
                .toString();
    }

    static List<ModelGame> read(String text, String digest) throws IOException {
        if (text.isBlank() || !digest(text).equals(digest)) {
            throw new BadInputException(
                    FILE + " is missing or was changed; put the handout's back, or give the model with --plugin");
        }
        List<ModelGame> games = new ArrayList<>();
        for (String line : text.strip().lines().toList()) {
            games.add(WorkshopJson.read(line, ModelGame.class));
        }
        return games;
    }

    /** The way to a diagram. A diagram of another size of board has none. */
    private static <B extends Board, M extends Move> Optional<MoveLine> lineOf(
            Book.Figure figure, Game<B, M> model, boolean fromAnywhere) {
        Node<B, M> node = PositionText.read(
                        model, new Choice(Optional.of(model.settings().variant()), Map.of()), figure.position())
                .root()
                .lineEnd();
        boolean setUp = node.tree().root().step() instanceof Step.SetUp;
        if (!node.game().settings().equals(model.settings()) || (setUp && !fromAnywhere)) {
            return Optional.empty();
        }
        for (String move : figure.moves()) {
            node = node.play(move);
        }
        List<String> moves = node.path().stream()
                .flatMap(step -> step.moveText(model.notation()).stream())
                .toList();
        return Optional.of(new MoveLine(setUp ? PositionText.write(node.tree().root()) : "", moves));
    }
}
