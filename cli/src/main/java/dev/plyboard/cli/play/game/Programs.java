package dev.plyboard.cli.play.game;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Watchdog;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;

/** The programs at a table: one in each seat that no human takes, and one that gives hints. */
public final class Programs<B extends Board, M extends Move> implements AutoCloseable {
    static final int ADVISER = -1;

    private final Game<B, M> game;
    private final Players players;
    private final RandomGenerator random;
    private final Map<Integer, Player<B, M>> programs = new ConcurrentHashMap<>();
    private final Map<Integer, Object> locks = new ConcurrentHashMap<>();
    private String adviser = Players.COMPUTER;

    public Programs(Game<B, M> game, Players players, RandomGenerator random) {
        this.game = game;
        this.players = players;
        this.random = random;
    }

    public void fill(SavedSetup setup, String hints) {
        adviser = hints;
        if (!hints.equals(Players.COMPUTER)) {
            programs.put(ADVISER, create(hints));
        }
        for (int seat : all()) {
            String description = setup.player(seat);
            try {
                if (!Spelling.normalise(description).equals(Players.HUMAN)) {
                    Player<B, M> program = create(description);
                    programs.put(seat, program);
                    program.prepare();
                }
            } catch (PlayerFailedException e) {
                throw new BadInputException("player " + (seat + 1) + " cannot start: " + e.getMessage(), e);
            }
        }
    }

    public List<Integer> all() {
        return IntStream.range(0, game.sides().size()).boxed().toList();
    }

    public List<Integer> humans() {
        return all().stream().filter(this::isHuman).toList();
    }

    public boolean isHuman(int seat) {
        return !programs.containsKey(seat);
    }

    /**
     * The question for the program to move. Any thread may then have it think, and gets what to tell the table.
     */
    public Supplier<Consumer<Table<B, M>>> questionAt(Table<B, M> table, LongSupplier millis) {
        Node<B, M> node = table.current();
        int seat = node.seatToMove();
        Optional<Clock> time = table.seats().get(seat).time();
        Player<B, M> program = Objects.requireNonNull(programs.get(seat));
        return () -> {
            try {
                long began = millis.getAsLong();
                Analysis<M> analysis = ask(seat, program, () -> program.think(node, time));
                long spent = millis.getAsLong() - began;
                Watchdog.USUAL.tryOut(node, analysis.best());
                return asking -> analysis.giveTo(asking, spent);
            } catch (PlayerFailedException failure) {
                return asking -> asking.forfeit(seat, String.valueOf(failure.getMessage()));
            }
        };
    }

    /** Whether a seat's program is none the worse for being interrupted. An outside engine would be ended by it. */
    public boolean canBeHurried(int seat) {
        return !Objects.requireNonNull(programs.get(seat)).mayHang();
    }

    /** What each program takes for dead. One that fails has no opinion. */
    Map<Integer, Set<Cell>> opinionsOn(Commentary<B, M> count) {
        Map<Integer, Set<Cell>> opinions = new HashMap<>();
        for (int seat : count.table().seatsOf(Seat.Kind.COMPUTER)) {
            try {
                Player<B, M> program = Objects.requireNonNull(programs.get(seat));
                synchronized (lockOf(seat)) {
                    program.deadPieces(count.table().current()).ifPresent(dead -> opinions.put(seat, dead));
                }
            } catch (PlayerFailedException failure) {
                count.output()
                        .alarm(count.seat(seat) + " gave no opinion of the count: " + failure.getMessage(), failure);
            }
        }
        return opinions;
    }

    /** A thought that was given up may still be running, so the next waits for it. */
    private Analysis<M> ask(int seat, Player<B, M> program, Supplier<Analysis<M>> question) {
        Supplier<Analysis<M>> thought = () -> {
            synchronized (lockOf(seat)) {
                return question.get();
            }
        };
        return program.mayHang() ? thought.get() : Watchdog.USUAL.guard(game, thought);
    }

    /** Not the program itself, which locks itself to be closed when it hangs. */
    private Object lockOf(int seat) {
        return locks.computeIfAbsent(seat, first -> new Object());
    }

    /** The question for the adviser, which any thread may put. One that fails is started anew for the next. */
    Supplier<Analysis<M>> adviceAt(Node<B, M> node, int moves) {
        Player<B, M> program = programs.computeIfAbsent(ADVISER, seat -> create(adviser));
        return () -> {
            try {
                return ask(ADVISER, program, () -> program.analyse(node, moves));
            } catch (PlayerFailedException failure) {
                programs.remove(ADVISER, program);
                program.close();
                throw new BadInputException("there is no hint: " + failure.getMessage(), failure);
            }
        };
    }

    @Override
    public void close() {
        programs.values().forEach(Player::close);
    }

    private Player<B, M> create(String description) {
        long seed = random.nextLong();
        return Watchdog.USUAL.guard(game, () -> players.create(game, description, seed));
    }
}
