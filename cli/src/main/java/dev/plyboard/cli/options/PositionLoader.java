package dev.plyboard.cli.options;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.report.ReportedException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Replay;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Watchdog;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets up the game and position that a command's options name. */
public record PositionLoader(Catalogue catalogue, Records records, Console console, Watchdog watchdog) {

    @Inject
    public PositionLoader {}

    /**
     * The position asked for, without the secrets that a view leaves out.
     *
     * @param gameId may be left out where a record is loaded
     * @throws ReportedException if a move is refused, or a record fails before that position
     */
    public Node<?, ?> open(@Nullable String gameId, GameOptions options, PositionOptions position, ViewOption view) {
        return open(gameId, options.choice(), position, view, false);
    }

    /** The whole position, and a record with a fault opens as far as it goes. */
    public Node<?, ?> openToPlay(@Nullable String gameId, Choice choice, PositionOptions position) {
        return open(gameId, choice, position, ViewOption.all(), true);
    }

    /** The end of one game of a file. */
    public Node<?, ?> load(Path file, int index, RecordOptions options) {
        return loaded(read(file, options.request(false), index), null, false);
    }

    private Node<?, ?> open(
            @Nullable String gameId, Choice choice, PositionOptions options, ViewOption view, boolean forgiving) {
        if (options.load != null) {
            if (options.position != null) {
                throw new BadInputException("give --load or --position, not both");
            }
            Request request = new Request(Optional.ofNullable(gameId), choice, false, options.encoding.charset());
            Reading reading = read(options.load, request, options.index == null ? 1 : options.index);
            Node<?, ?> start = loaded(reading, options.ply, forgiving);
            return playing(
                    start, options.moves, view, reading.orElseThrow().end().keepsSecrets());
        } else if (options.index != null || options.ply != null) {
            throw new BadInputException("--index and --ply choose within a record, so they need --load FILE");
        } else if (options.encoding.name.isPresent()) {
            throw new BadInputException("--encoding names a record's character set, so it needs --load FILE");
        } else if (gameId == null) {
            throw new BadInputException("name a game, or give --load FILE; 'plyboard games' lists the games");
        }
        Game<?, ?> game = catalogue.get(gameId);
        GameTree<?, ?> tree = options.position == null
                ? new GameTree<>(choice.applyTo(game))
                : PositionText.read(game, choice, options.position);
        return playing(tree.root().lineEnd(), options.moves, view, false);
    }

    private Reading read(Path file, Request request, int index) {
        if (index < 1) {
            throw new BadInputException("--index counts from 1, so it cannot be " + index);
        }
        return records.load(file, request, index);
    }

    private Node<?, ?> loaded(Reading reading, @Nullable Integer ply, boolean forgiving) {
        reading.warnings().forEach(warning -> console.warn(reading.source() + ": " + warning));
        Replay<?, ?> replay = reading.replay().orElseThrow(() -> ReportedException.faulty(reading));
        if (reading.fault().isPresent()) {
            boolean beforeFault = ply != null && ply <= replay.end().ply();
            if (!forgiving && !beforeFault && !reading.fault().get().rule().equals(Fault.CUT_OFF)) {
                throw ReportedException.faulty(reading);
            }
            reading.problem().ifPresent(console::warn);
        }
        return ply == null ? replay.current() : after(replay, ply);
    }

    /** The position from which the next move was played, so with any set-up that came before it. */
    private static <B extends Board, M extends Move> Node<B, M> after(Replay<B, M> replay, int ply) {
        return replay.end().path().stream()
                .filter(node -> node.ply() == ply)
                .reduce((earlier, later) -> later)
                .orElseThrow(() -> new BadInputException(
                        "--ply must be from 0 to " + replay.end().ply() + " in this game, not " + ply));
    }

    /** The node after a list of moves, or a {@link ReportedException}. */
    public <B extends Board, M extends Move> Node<B, M> playing(
            Node<B, M> start, String moves, ViewOption view, boolean stillPlayed) {
        Node<B, M> node = start;
        for (String move : Stream.of(moves.split("(?U)\\s+"))
                .flatMap(word -> start.game().notation().split(word).stream())
                .toList()) {
            try {
                if (!move.isEmpty()) {
                    watchdog.tryOut(node, node.read(move, node.game().notation()));
                    node = node.play(move);
                    node.promote();
                }
            } catch (IllegalMoveException refused) {
                throw ReportedException.illegal(view.of(node, stillPlayed), move, refused.violation());
            }
        }
        return view.of(node, stillPlayed);
    }
}
