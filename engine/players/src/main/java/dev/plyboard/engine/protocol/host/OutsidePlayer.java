package dev.plyboard.engine.protocol.host;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Uci;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.process.ChildProcess;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.protocol.Protocol;
import dev.plyboard.engine.protocol.text.TextProtocol;
import dev.plyboard.engine.protocol.uci.UciDriver;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** A player that is another program. It is started when it is first needed. */
public final class OutsidePlayer<B extends Board, M extends Move> implements Player<B, M> {
    /** A referee that watches the clock itself has spoken by then. */
    private static final long MILLIS_PAST_THE_FLAG = 1000;

    private static final long MILLIS_TO_LEAVE = 500;

    private final long millisToLeave;
    private final LaunchSettings command;
    private final Driver<B, M> driver;
    private @Nullable ChildProcess process;
    private boolean closed;
    private boolean greeted;

    /** A player for a command line, or a {@link BadInputException} if that is malformed. */
    public OutsidePlayer(Game<B, M> game, String commandLine) {
        this(game, commandLine, MILLIS_TO_LEAVE);
    }

    /** The same for a command line that may be an engine's name. */
    public OutsidePlayer(Game<B, M> game, String commandLine, Supplier<NamedEngines> engines) {
        this(
                game,
                LaunchSettings.parse(
                        commandLine,
                        Path.of(""),
                        name -> engines.get().find(name, game).map(NamedEngines.Named::commandLine)),
                MILLIS_TO_LEAVE);
    }

    OutsidePlayer(Game<B, M> game, String commandLine, long millisToLeave) {
        this(game, LaunchSettings.parse(commandLine), millisToLeave);
    }

    private OutsidePlayer(Game<B, M> game, LaunchSettings command, long millisToLeave) {
        this.millisToLeave = millisToLeave;
        this.command = command;
        Optional<Uci> uci = game.capability(Uci.class);
        driver = uci.isPresent() && game.capability(Protocol.class).isEmpty()
                ? new UciDriver<>(game, uci.get(), new Pipes())
                : TextProtocol.unlessOwn(game).driver(new Pipes());
    }

    @Override
    public void prepare() {
        if (!greeted) {
            String late = "the engine was not ready in " + Narrator.number(startUpMillis() / 1000.0)
                    + " s; startup=MS allows it longer";
            greeted = within(startUpMillis(), late, () -> {
                driver.greet();
                process().takeCensus();
                return true;
            });
        }
    }

    @Override
    public long startUpMillis() {
        return command.startUpMillis();
    }

    @Override
    public Analysis<M> think(Node<B, M> node, Optional<Clock> clock) {
        prepare();
        long patience =
                clock.map(time -> time.untilFlag() + MILLIS_PAST_THE_FLAG).orElse(Long.MAX_VALUE);
        return within(patience, "the engine gave no answer in its time", () -> ask(node, clock));
    }

    @Override
    public Analysis<M> analyse(Node<B, M> node, int candidates) {
        prepare();
        long patience = command.budget().millis().orElse(0) + command.startUpMillis();
        return within(
                patience,
                "the engine gave no analysis in its time",
                () -> new OutsideAnalysis<>(driver, command.budget())
                        .of(node, candidates)
                        .orElseGet(() -> Analysis.of(ask(node, Optional.empty()).best())));
    }

    /** Closing the engine is what ends a talk that is overdue. */
    private <T> T within(long millis, String late, Supplier<T> talk) {
        CompletableFuture<Boolean> overdue = new CompletableFuture<>();
        CompletableFuture<Void> dismissal =
                overdue.completeOnTimeout(true, millis, TimeUnit.MILLISECONDS).thenRunAsync(this::close);
        try {
            return talk.get();
        } catch (PlayerFailedException e) {
            throw overdue.isDone() ? new PlayerFailedException(late, e) : e;
        } finally {
            dismissal.cancel(false);
            overdue.cancel(false);
        }
    }

    private Analysis<M> ask(Node<B, M> node, Optional<Clock> clock) {
        try {
            Optional<M> move = driver.move(node, clock);
            move.ifPresent(node::requireLegal);
            Analysis<M> answer =
                    Analysis.of(move.orElseGet(() -> node.legalMoves().get(0)));
            return new Analysis<>(answer.candidates(), 0, Optional.empty(), move.isEmpty());
        } catch (IllegalMoveException e) {
            throw illegal(node, e);
        }
    }

    static PlayerFailedException illegal(Node<?, ?> node, IllegalMoveException refusal) {

        return new PlayerFailedException(
                "the engine played an illegal move: " + PlainText.line(node.reasonFor(refusal)), refusal);
    }

    @Override
    public Optional<Set<Cell>> deadPieces(Node<B, M> node) {
        prepare();
        return driver.deadPieces(node);
    }

    @Override
    public synchronized void close() {
        endProcess();
        closed = true;
    }

    private synchronized void endProcess() {
        if (process != null) {
            process.end(driver.farewell(), millisToLeave);
            process = null;
        }
    }

    private synchronized ChildProcess process() {
        if (closed) {
            throw new PlayerFailedException("the engine was closed");
        } else if (process == null) {
            try {
                process = new ChildProcess(command.words(), command.folder());
            } catch (IOException | InvalidPathException e) {
                String program = PlainText.line(command.words().get(0));
                throw new PlayerFailedException("the engine " + program + " cannot start: " + e.getMessage(), e);
            }
        }
        return process;
    }

    private final class Pipes implements OutsideEngine {
        @Override
        public void send(String line) {
            process().send(line);
        }

        @Override
        public String receive() {
            return process().receive();
        }

        @Override
        public void relaunch() {
            endProcess();
        }

        @Override
        public Map<String, String> options() {
            return command.options();
        }

        @Override
        public Budget budget() {
            return command.budget();
        }
    }
}
