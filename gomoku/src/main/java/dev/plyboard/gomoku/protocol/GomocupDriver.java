package dev.plyboard.gomoku.protocol;

import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.Settings;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.MoveSequence;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.Stage;
import dev.plyboard.gomoku.rules.Swap2Choice;
import dev.plyboard.gomoku.setup.GomokuOptions;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Plays an outside engine of Gomoku, which the protocol calls a brain. */
final class GomocupDriver implements Driver<GomokuBoard, Move> {
    private static final String SWAP = "SWAP";
    private static final String SWAP2 = "SWAP2BOARD";
    /** The protocol knows no increment, so a turn is limited to the increment and such a part of the clock. */
    private static final int TURNS_AHEAD = 10;

    private final Settings settings;
    private final GomocupPoints fields;
    private final OutsideEngine engine;
    /** One answer in the Swap2 opening is several of our moves. These are the ones yet to be made. */
    private final Deque<Move> planned = new ArrayDeque<>();

    private @Nullable GomokuBoard plannedFor;
    /** The stones on the engine's board, if they are known. */
    private Optional<List<GomocupStone>> told = Optional.of(List.of());

    /** Whether the engine has been asked for a move since it started, or restarted. */
    private boolean inMatch;

    private long matchMillis;
    private GomocupMessages messages = new GomocupMessages();

    GomocupDriver(Settings settings, OutsideEngine engine) {
        this.settings = settings;
        this.engine = engine;
        fields = new GomocupPoints(settings.get(GomokuOptions.SIZE));
    }

    @Override
    public void greet() {
        Size size = fields.size();
        String start = size.width() == size.height()
                ? "START " + size.width()
                : "RECTSTART " + size.width() + "," + size.height();
        send(start);
        await(start, "OK"::equalsIgnoreCase);
        beginMatch();
    }

    /** BOARD is for an empty board. A brain need not know RESTART, and is then run again. */
    private void restart() {
        send("RESTART");
        if (isRefusal(await("RESTART", line -> line.equalsIgnoreCase("OK") || isRefusal(line)))) {
            engine.relaunch();
            greet();
        } else {
            beginMatch();
        }
    }

    private void beginMatch() {
        inMatch = false;
        told = Optional.of(List.of());
        send("INFO rule " + Gomocup.RULES.get(settings.variant()));
        send("INFO game_type 1");
        engine.budget().nodes().ifPresent(nodes -> send("INFO max_node " + nodes));
    }

    @Override
    public Optional<Move> move(Node<GomokuBoard, Move> node, Optional<Clock> clock) {
        GomokuBoard board = node.board();
        if (node.legalMoves().equals(List.of(Pass.PASS))) {
            return Optional.of(Pass.PASS);
        }
        if (planned.isEmpty() || !board.equals(plannedFor)) {
            planned.clear();
            List<GomocupStone> stones = stones(node);
            boolean swap2 = board.stage().isChoice() || (board.stage() == Stage.FIRST_THREE && stones.isEmpty());
            if (inMatch && (swap2 || !isOneTurnOn(stones))) {
                restart();
            }
            tellTime(clock);
            planned.addAll(swap2 ? askSwap2(stones, clock) : List.of(askTurn(stones)));
        }
        Move move = planned.remove();
        plannedFor = planned.isEmpty() || node.check(move).isPresent()
                ? null
                : node.game().rules().play(board, move);
        return Optional.of(move);
    }

    @Override
    public Optional<Analysis<Move>> analyse(Node<GomokuBoard, Move> node, int candidates) {
        messages = new GomocupMessages();
        Move move = move(node, Optional.empty()).orElseThrow();
        node.requireLegal(move);
        return messages.analysis(node, move, fields);
    }

    @Override
    public String farewell() {
        return "END\r";
    }

    /** In the order of play, which Renju engines rely on. Stones that were set up take turns as far as they can. */
    private static List<GomocupStone> stones(Node<GomokuBoard, Move> node) {
        MoveSequence<GomokuBoard, Move> sequence = MoveSequence.of(node);
        Side own = node.board().toMove();
        Grid<Side> setUp = sequence.start().board().grid();
        List<GomocupStone> stones = new ArrayList<>();
        for (int turn = 0; stones.size() < sequence.start().board().stones(); turn++) {
            Side side = Side.of(turn % 2);
            if (turn / 2 < setUp.count(side)) {
                stones.add(new GomocupStone(setUp.pointsOf(side).get(turn / 2), side == own));
            }
        }
        for (Step.Play<Move> play : sequence.plays()) {
            if (play.move() instanceof Point point) {
                stones.add(new GomocupStone(point, play.side() == own));
            }
        }
        return stones;
    }

    /** Whether these are the engine's stones and then one of its opponent's. */
    private boolean isOneTurnOn(List<GomocupStone> stones) {
        int last = stones.size() - 1;
        return last >= 0 && !stones.get(last).own() && told.equals(Optional.of(stones.subList(0, last)));
    }

    private Point askTurn(List<GomocupStone> stones) {
        inMatch = true;
        String command;
        if (stones.isEmpty() && told.equals(Optional.of(stones))) {
            command = "BEGIN";
            send(command);
        } else if (isOneTurnOn(stones)) {
            command = "TURN " + fields.name(stones.get(stones.size() - 1).point());
            send(command);
        } else {
            command = "BOARD";
            sendBlock(command, stones, GomocupStone::owner);
        }
        Point point = fields.read(await(command, line -> fields.read(line).size() == 1))
                .get(0);
        told = Optional.of(Stream.concat(stones.stream(), Stream.of(new GomocupStone(point, true)))
                .toList());
        return point;
    }

    private List<Move> askSwap2(List<GomocupStone> stones, Optional<Clock> clock) {
        String answer = exchangeSwap2(stones, clock);
        told = Optional.empty();
        List<Move> moves = new ArrayList<>(fields.read(answer));
        if (stones.isEmpty() ? moves.size() != 3 : moves.size() > (stones.size() == 3 ? 2 : 1)) {
            throw OutsideEngine.refusal(SWAP2, answer);
        } else if (!stones.isEmpty()) {
            moves.add(
                    0,
                    List.of(Swap2Choice.TAKE_BLACK, Swap2Choice.TAKE_WHITE, Swap2Choice.PLACE_TWO)
                            .get(moves.size()));
        }
        return moves;
    }

    /** Rapfi demands each stone's owner, as in BOARD. The specification gives none, so a brain may refuse them. */
    private String exchangeSwap2(List<GomocupStone> stones, Optional<Clock> clock) {
        Predicate<String> isAnswer =
                line -> line.equalsIgnoreCase(SWAP) || !fields.read(line).isEmpty();
        sendBlock(SWAP2, stones, GomocupStone::owner);
        String answer = await(SWAP2, isAnswer.or(line -> !stones.isEmpty() && isRefusal(line)));
        if (isAnswer.test(answer)) {
            return answer;
        }
        // It may have more to say about the other lines, or answer for an empty board.
        engine.relaunch();
        greet();
        tellTime(clock);
        sendBlock(SWAP2, stones, stone -> "");
        return await(SWAP2, isAnswer);
    }

    private void tellTime(Optional<Clock> clock) {
        long turn = clock.map(GomocupDriver::turnMillis).orElse(Budget.USUAL_MILLIS);
        long asked = engine.budget().millis().orElse(turn);
        matchMillis = Math.max(matchMillis, clock.map(Clock::untilFlag).orElse(0L));
        send("INFO timeout_turn " + (clock.isPresent() ? Math.min(turn, asked) : asked));
        send("INFO timeout_match " + matchMillis);
        send("INFO time_left "
                + Math.min(Integer.MAX_VALUE, clock.map(Clock::untilFlag).orElse(Long.MAX_VALUE)));
    }

    private static long turnMillis(Clock clock) {
        long extra = clock.periods() > 0 ? clock.period() : clock.increment();
        return Math.min(clock.main() / TURNS_AHEAD + extra, clock.untilFlag()) * 9 / 10;
    }

    private void sendBlock(String command, List<GomocupStone> stones, Function<GomocupStone, String> suffix) {
        send(command);
        stones.forEach(stone -> send(fields.name(stone.point()) + suffix.apply(stone)));
        send("DONE");
    }

    /** The next line that is an answer. Messages and debugging output come between. */
    private String await(String command, Predicate<String> isAnswer) {
        while (true) {
            String line = engine.receive().strip();
            String[] parts = line.toUpperCase(Locale.ROOT).split("\\s+", 2);
            if (isAnswer.test(line)) {
                return line;
            } else if (isRefusal(line)) {
                throw OutsideEngine.refusal(command, line);
            } else if (parts[0].equals("SUGGEST") && parts.length == 2) {
                send("PLAY " + parts[1]);
            } else if (parts[0].equals("MESSAGE")) {
                messages.hear(line);
            }
        }
    }

    private static boolean isRefusal(String line) {
        return line.matches("(?is)(ERROR|UNKNOWN)(\\s.*)?");
    }

    /** A manager's lines end in CR LF. */
    private void send(String line) {
        engine.send(line + "\r");
    }
}
