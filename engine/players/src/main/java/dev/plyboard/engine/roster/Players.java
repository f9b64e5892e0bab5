package dev.plyboard.engine.roster;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Evaluation;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.learning.LearnedEvaluation;
import dev.plyboard.engine.learning.Learning;
import dev.plyboard.engine.learning.TrainedGames;
import dev.plyboard.engine.player.OwnPlayer;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerContext;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.player.SearchingPlayer;
import dev.plyboard.engine.protocol.host.EngineServer;
import dev.plyboard.engine.protocol.host.NamedEngines;
import dev.plyboard.engine.protocol.host.OutsidePlayer;
import dev.plyboard.engine.sampling.SamplingPlayer;
import dev.plyboard.engine.search.AlphaBeta;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.MonteCarlo;
import dev.plyboard.engine.search.Search;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import java.io.IOException;
import java.io.InputStream;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Makes players from their descriptions on the command line. */
public final class Players {
    /** The description of a seat whose moves come from a front end, so that it has no {@link Player}. */
    public static final String HUMAN = "human";

    /** The description of a game's best player. */
    public static final String COMPUTER = "computer";

    /** The description of the player that needs nothing but the rules. */
    public static final String MCTS = "mcts";

    /** What the description of a trained player begins with. Its option {@code file} names what {@code train} wrote. */
    public static final String LEARNED = "learned";

    public static final String RANDOM = "random";

    /** What the description of an outside program begins with. A colon and its command line follow. */
    public static final String ENGINE = "engine";

    private static final Budget WARM_UP = new Budget(OptionalLong.of(50), OptionalLong.of(2));

    /** Even without a search, a trained network is too good for the levels below this. */
    private static final int LOWEST_TRAINED_LEVEL = 5;

    private static final Pattern FILE_OPTION =
            Pattern.compile("(?i)(?:^|,)\\s*file\\s*=(.*?)(?=,\\s*(?:level|time|nodes|threads)\\s*=|$)");

    private static final Pattern LEADING_OPTIONS = Pattern.compile("(?i)\\s*engine\\s*:(?:\\s*\\w+=\\S*)*|.*");

    private final TrainedGames trained;
    private final Supplier<NamedEngines> engines;

    /** Players that know only what was packed with their games. */
    public Players() {
        this(new TrainedGames(Optional.empty(), warning -> {}));
    }

    public Players(TrainedGames trained) {
        this(trained, () -> NamedEngines.NONE);
    }

    private Players(TrainedGames trained, Supplier<NamedEngines> engines) {
        this.trained = trained;
        this.engines = engines;
    }

    /** The same players, where {@code engine:NAME} is one of some engines. They are fetched only when one is asked for. */
    public Players with(Supplier<NamedEngines> named) {
        return new Players(trained, named);
    }

    public NamedEngines engines() {
        return engines.get();
    }

    /**
     * A new player for a game.
     *
     * @throws BadInputException if something is wrong with the description
     * @throws dev.plyboard.engine.player.PlayerFailedException if the description is sound, but the player cannot start
     */
    public <B extends Board, M extends Move> Player<B, M> create(Game<B, M> game, String description, long seed) {
        String[] parts = Spelling.normalise(description).split(":", 2);
        String kind = parts[0].strip();
        String options = parts.length == 2 ? parts[1] : "";
        Player<B, M> player = switch (kind) {
            case COMPUTER -> best(game, PlayerContext.parse(options, seed));
            case MCTS -> guidedBy(Optional.empty(), game, PlayerContext.parse(options, seed));
            case LEARNED -> learned(game, commandLine(description), seed);
            case RANDOM -> {
                if (!options.isBlank()) {
                    throw new BadInputException("the player random takes no options");
                }
                yield new RandomPlayer<>(seed);
            }
            case ENGINE -> new OutsidePlayer<>(game, commandLine(description), engines);
            case HUMAN -> throw new BadInputException("a program must play here, such as computer, and not a human");
            default -> throw Spelling.unknown("player", kind, List.of(HUMAN, RANDOM, COMPUTER, MCTS, LEARNED, ENGINE));
        };
        return Hidden.in(game).isPresent() ? new SeatedPlayer<>(player) : player;
    }

    /** Speaks a game's protocol as an engine until the talk ends, with the player of a description. */
    public <B extends Board, M extends Move> void serve(
            Game<B, M> game, String description, RandomGenerator seeds, String version, InputStream in, PrintWriter out)
            throws IOException {
        new EngineServer<B, M>(
                        (chosen, limits) -> create(chosen, within(description, limits), seeds.nextLong()), version, out)
                .serve(game, in);
    }

    /** The description of the same player with so long to think, if it is one that takes a time. */
    public static String withTime(String description, long millis) {
        return with(description, "time", millis);
    }

    /** The description of the same player with the limits that a budget has, if it is one that takes them. */
    public static String within(String description, Budget budget) {
        String timed = budget.millis().isPresent()
                ? withTime(description, budget.millis().getAsLong())
                : description;
        return budget.nodes().isPresent() ? with(timed, "nodes", budget.nodes().getAsLong()) : timed;
    }

    /** The limits that a description gives, among a player's options or before an engine's command. */
    public static Budget limitsOf(String description) {
        Matcher options = LEADING_OPTIONS.matcher(description);
        String given = options.lookingAt() ? Spelling.normalise(options.group()) : "";
        return new Budget(limit(given, "time"), limit(given, "nodes"));
    }

    private static OptionalLong limit(String options, String key) {
        return Pattern.compile("[:,\\s]" + key + "\\s*=\\s*(\\d{1,9})(?!\\d)")
                .matcher(options)
                .results()
                .mapToLong(found -> Long.parseLong(found.group(1)))
                .findFirst();
    }

    private static String with(String description, String key, long value) {
        String[] parts = description.split(":", 2);
        String kind = Spelling.normalise(parts[0]).strip();
        if (kind.equals(ENGINE)) {
            return ENGINE + ":" + key + "=" + value + " " + commandLine(description);
        } else if (!List.of(COMPUTER, MCTS, LEARNED).contains(kind)) {
            return description;
        }
        Stream<String> others = Stream.of(parts.length == 2 ? parts[1].split(",") : new String[0])
                .filter(option ->
                        !option.isBlank() && !Spelling.normalise(option).matches("\\s*" + key + "\\s*=.*"));
        return Stream.concat(others, Stream.of(key + "=" + value)).collect(Collectors.joining(",", kind + ":", ""));
    }

    /** As it was typed, since the case of a path matters. */
    private static String commandLine(String description) {
        return description.contains(":") ? description.substring(description.indexOf(':') + 1) : "";
    }

    private <B extends Board, M extends Move> Player<B, M> best(Game<B, M> game, PlayerContext context) {
        Optional<OwnPlayer<B, M>> own = game.capability(OwnPlayer.class);
        if (own.isPresent()) {
            return own.get().player(context);
        }
        Optional<Learning> learning = context.level() >= LOWEST_TRAINED_LEVEL ? trained.find(game) : Optional.empty();
        return guidedBy(
                learning.<Evaluation<B>>map(found -> new LearnedEvaluation<>(game, found.network()))
                        .or(() -> game.<Evaluation<B>>capability(Evaluation.class)
                                .filter(offered -> game.sides().size() == 2 || offered instanceof Evaluation.BySide)),
                game,
                context);
    }

    /** The options are as they were typed, since the case of a path matters. */
    private <B extends Board, M extends Move> Player<B, M> learned(Game<B, M> game, String options, long seed) {
        Matcher file = FILE_OPTION.matcher(options);
        if (!file.find() || file.group(1).isBlank()) {
            throw new BadInputException("the player learned needs what 'train' wrote, as in learned:file=FILE");
        }
        Learning learning = trained.read(Path.of(file.group(1).strip()), game);
        PlayerContext context =
                PlayerContext.parse(Spelling.normalise(file.replaceFirst("")).replaceFirst("^,", ""), seed);
        return guidedBy(Optional.of(new LearnedEvaluation<>(game, learning.network())), game, context);
    }

    /** The search that suits a game, with an evaluation or from the rules alone. */
    private static <B extends Board, M extends Move> Player<B, M> guidedBy(
            Optional<Evaluation<B>> evaluation, Game<B, M> game, PlayerContext context) {
        if (SamplingPlayer.suits(game)) {
            return new SamplingPlayer<>(
                    game, evaluation.filter(offered -> game.sides().size() > 1), context);
        }
        Supplier<Search<B, M>> searches = () -> evaluation.isPresent()
                ? new AlphaBeta<>(evaluation.get(), context.seed(), context.threads())
                : new MonteCarlo<>(context.seed(), context.threads());
        // The warm-up has a search of its own, so that how far it gets does not change a seeded game.
        SearchingPlayer.warmUp(searches.get(), new GameTree<>(game).root(), WARM_UP);
        return new SearchingPlayer<>(searches.get(), context.budget(), context.seed());
    }
}
