package dev.plyboard.engine.record.pgn;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.PgnMoves;
import dev.plyboard.engine.record.format.RecordFormat;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.SignProperty;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.tagged.Dialect;
import dev.plyboard.engine.record.tagged.TagNames;
import dev.plyboard.engine.record.tagged.TaggedGame;
import dev.plyboard.engine.record.tagged.TaggedNote;
import dev.plyboard.engine.record.tagged.TaggedParser;
import dev.plyboard.engine.record.text.RecordText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.GameTree;
import java.io.ByteArrayInputStream;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Portable Game Notation, for the games that have {@link PgnMoves}. */
public final class Pgn implements RecordFormat<TaggedGame> {
    public static final String ID = "pgn";

    static final Dialect DIALECT = new PgnDialect();
    static final String VARIANT = "Variant";

    /** The standard wants these tags in every game, and these values where nothing is known. */
    static final Map<String, String> UNKNOWN =
            Map.of("event", "?", "site", "?", GameTree.DATE, "????.??.??", "round", "?", "white", "?", "black", "?");

    private static final Pattern START =
            Pattern.compile("(?m)^[\\h\\uFEFF]*+(?:(\\[\\h*+\\w++\\h*+\")|(?:\\{[^{}]*+}\\s*+)?1\\.\\h*+[A-Za-z])");

    /** How many games of a file may pass before one has a move or a position. */
    private static final int GAMES_TRIED = 20;

    private final Supplier<Stream<Game<?, ?>>> games;

    /** The games are asked for only when a text could be another format's too, since that may load them. */
    public Pgn(Supplier<Stream<Game<?, ?>>> games) {
        this.games = games;
    }

    @Override
    public String id() {
        return ID;
    }

    @Override
    public OptionalInt recognise(String beginning) {
        Matcher start = START.matcher(beginning);
        return start.find() && (start.group(1) != null || isSureOf(beginning))
                ? OptionalInt.of(start.start())
                : OptionalInt.empty();
    }

    /** Other formats have the same tags, so it takes a game that knows the first position or move. */
    @Override
    public boolean isSureOf(String beginning) {
        try (RecordText text =
                new RecordText(new ByteArrayInputStream(beginning.getBytes(UTF_8)), Optional.of(UTF_8))) {
            return Stream.generate(() -> parse(text))
                    .limit(GAMES_TRIED)
                    .flatMap(Optional::stream)
                    .filter(game -> game.firstMove().or(() -> game.tag("FEN")).isPresent())
                    .limit(1)
                    .anyMatch(parsed -> games.get().anyMatch(game -> opens(parsed, game)));
        } catch (BadInputException unreadable) {
            return false;
        }
    }

    private static <B extends Board, M extends Move> boolean opens(TaggedGame parsed, Game<B, M> game) {
        Optional<PgnMoves<B, M>> moves = game.capability(PgnMoves.class);
        B start = game.rules().start();
        try {
            return moves.isPresent()
                    && (parsed.tag("FEN")
                                    .map(fen -> SetUp.of(fen).applyTo(game, start))
                                    .isPresent()
                            || readings(game, start, parsed.firstMove().orElse("")).stream()
                                    .anyMatch(move ->
                                            game.rules().check(start, move).isEmpty()));
        } catch (BadInputException | IllegalMoveException another) {
            return false;
        }
    }

    @Override
    public Optional<TaggedGame> parse(RecordInput input) {
        return TaggedParser.parse(input, DIALECT);
    }

    @Override
    public List<SignProperty> signs() {
        return TaggedNote.signsIn(DIALECT);
    }

    @Override
    public String gameOf(TaggedGame parsed) {
        return parsed.tag(VARIANT).orElse("PGN without a Variant");
    }

    @Override
    public List<Transcript<?, ?>> read(TaggedGame parsed, Game<?, ?> game, Request request) {
        String variant = parsed.tag(VARIANT).orElse("");
        boolean named = movesOf(game).pgnVariants().stream().anyMatch(variant::equalsIgnoreCase);
        return named || request.game().isPresent()
                ? List.of(transcript(
                        parsed, request.choice().over(parsed.header().choice()).applyTo(game)))
                : List.of();
    }

    private static <B extends Board, M extends Move> Transcript<B, M> transcript(TaggedGame parsed, Game<B, M> game) {
        parsed.applyTo(game);
        Transcript<B, M> transcript = new Transcript<>(game, parsed.root(), parsed.warnings());
        TagNames.read(parsed.tags(), "white", transcript.tags());
        UNKNOWN.forEach(transcript.tags()::remove);
        transcript.tags().putAll(parsed.header().tags());
        parsed.fault().ifPresent(transcript::stopAt);
        transcript.keepCase();
        transcript.readMovesWith((board, text) -> readings(game, board, text));
        return transcript;
    }

    private static <B extends Board, M extends Move> List<M> readings(Game<B, M> game, B board, String text) {
        List<M> named = movesOf(game).readPgn(board, text);
        return named.isEmpty() ? List.of(game.notation().read(board, Spelling.normalise(text))) : named;
    }

    static <B extends Board, M extends Move> PgnMoves<B, M> movesOf(Game<B, M> game) {
        return game.<PgnMoves<B, M>>capability(PgnMoves.class).orElseThrow();
    }

    @Override
    public String write(Transcript<?, ?> transcript, Consumer<String> losses) {
        return new PgnWriter<>(transcript).text();
    }
}
