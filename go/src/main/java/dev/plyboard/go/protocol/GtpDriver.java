package dev.plyboard.go.protocol;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.api.grid.Size;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.MoveSequence;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import dev.plyboard.go.rules.Terms;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.StringJoiner;
import java.util.stream.Stream;

/** Plays an outside engine of Go. It is told only what is new, unless the game has gone back or been set up. */
final class GtpDriver implements Driver<GoBoard, Move> {
    private static final String CLEAR = "clear_board";
    private static final String FREE_HANDICAP = "set_free_handicap";
    private static final String CLEANUP = "kgs-genmove_cleanup";
    private static final Map<String, String> KGS_RULES =
            Map.of("chinese", "chinese", "japanese", "japanese", "aga", "aga", "new-zealand", "new_zealand");

    private final Terms terms;
    private final String variant;
    private final OutsideEngine engine;
    private final Set<String> known = new HashSet<>();
    /** The commands that lead to the engine's board. */
    private final List<String> told = new ArrayList<>();

    private List<Point> chosenHandicap = List.of();
    private TimeSettings toldTime = TimeSettings.NONE;

    GtpDriver(GoRules rules, OutsideEngine engine) {
        terms = rules.terms();
        variant = rules.settings().variant();
        this.engine = engine;
    }

    @Override
    public void greet() {
        known.addAll(GtpWords.split(exchange("list_commands").text()));
        Size size = terms.size();
        ask(
                size.width() == size.height()
                        ? "boardsize " + size.width()
                        : "rectangular_boardsize " + size.width() + " " + size.height());
        String rules = KGS_RULES.get(variant);
        if (rules != null) {
            offer("kgs-rules " + rules);
        }
        // Some engines load their data only now, which must not be on the clock.
        mustTell(emptyBoard());
    }

    @Override
    public Optional<Move> move(Node<GoBoard, Move> node, Optional<Clock> clock) {
        catchUp(node);
        Optional<Move> handicapStone = handicapStone(node.board());
        if (handicapStone.isPresent()) {
            return handicapStone;
        }
        Side side = node.board().toMove();
        tellTime(side, clock);
        boolean cleansUp = known.contains(CLEANUP) && node.wasResumed();
        String answer = ask((cleansUp ? CLEANUP : "genmove") + " " + GtpWords.of(side));
        if (answer.equalsIgnoreCase("resign")) {
            return Optional.empty();
        }
        Move move = node.read(answer, node.game().notation());
        told.add(play(side, move));
        return Optional.of(move);
    }

    @Override
    public Optional<Analysis<Move>> analyse(Node<GoBoard, Move> node, int candidates) {
        return Stream.of(GtpAnalysis.KATA, GtpAnalysis.LEELA)
                .filter(known::contains)
                .findFirst()
                .flatMap(command -> {
                    catchUp(node);
                    return new GtpAnalysis(engine, command).of(node, candidates);
                });
    }

    @Override
    public Optional<Set<Cell>> deadPieces(Node<GoBoard, Move> node) {
        catchUp(node);
        return offer("final_status_list dead").map(stones -> Set.copyOf(points(stones)));
    }

    /** An engine may refuse a move that our rules or a record allow, such as a suicide. It then gets just the stones. */
    private void catchUp(Node<GoBoard, Move> node) {
        if (tell(script(MoveSequence.since(node, GtpDriver::beginsSequence))).isPresent()) {
            mustTell(script(new MoveSequence<>(node, List.of())));
        }
    }

    private List<String> emptyBoard() {
        return List.of(CLEAR, "komi " + Narrator.number(terms.komi()));
    }

    /** GTP cannot add or lift a stone, and it takes a handicap all at once. */
    private static boolean beginsSequence(Node<GoBoard, Move> node) {
        GoBoard before = node.parent().orElseThrow().board();
        return (node.step() instanceof Step.SetUp || before.handicapToPlace() == 1)
                && !before.grid().equals(node.board().grid());
    }

    private List<String> script(MoveSequence<GoBoard, Move> sequence) {
        List<String> script = new ArrayList<>(emptyBoard());
        Grid<Side> grid = sequence.start().board().grid();
        boolean isHandicap = terms.handicap().isTaken()
                && grid.count(Side.BLACK) == terms.handicap().stones()
                && grid.count(Side.WHITE) == 0;
        if (isHandicap && known.contains(FREE_HANDICAP)) {
            script.add(FREE_HANDICAP + " " + GtpWords.of(grid.pointsOf(Side.BLACK)));
        } else {
            Side toMove = sequence.start().board().toMove();
            for (Side side : List.of(toMove, toMove.opponent())) {
                grid.pointsOf(side).forEach(stone -> script.add(play(side, stone)));
            }
        }
        sequence.plays().forEach(played -> script.add(play(played.side(), played.move())));
        return script;
    }

    private void mustTell(List<String> script) {
        tell(script).ifPresent(refusal -> {
            throw refusal;
        });
    }

    /** Sends what the engine has not heard of a script yet, and gives its refusal, if any. */
    private Optional<PlayerFailedException> tell(List<String> script) {
        if (told.size() > script.size() || !script.subList(0, told.size()).equals(told)) {
            told.clear();
        }
        for (String command : script.subList(told.size(), script.size())) {
            if (command.equals(CLEAR)) {
                // Pachi forgets the time settings with the board, and aborts at a time_left without them.
                toldTime = TimeSettings.NONE;
            }
            Response response = exchange(command);
            if (!response.succeeded()) {
                told.clear();
                return Optional.of(OutsideEngine.refusal(command, response.text()));
            }
            told.add(command);
        }
        return Optional.empty();
    }

    /** The engine chooses all of a free handicap at once, and we play it stone by stone. */
    private Optional<Move> handicapStone(GoBoard board) {
        if (board.handicapToPlace() == 0) {
            return Optional.empty();
        } else if (board.grid().count(Side.BLACK) == 0) {
            chosenHandicap = points(
                    offer("place_free_handicap " + board.handicapToPlace()).orElse(""));
            if (!chosenHandicap.isEmpty()) {
                told.clear();
            }
        }
        return chosenHandicap.stream().filter(board.grid()::isEmpty).findFirst().map(Move.class::cast);
    }

    private void tellTime(Side side, Optional<Clock> clock) {
        TimeSettings wanted = clock.isPresent() ? TimeSettings.OF_THE_CLOCK : TimeSettings.OF_THE_BUDGET;
        if (toldTime != wanted) {
            toldTime = wanted;
            if (clock.isPresent()) {
                tellTimeControl(clock.get());
            } else {
                engine.budget().millis().ifPresent(millis -> offer("time_settings 0 " + seconds(millis) + " 1"));
            }
        }
        clock.ifPresent(left -> offer("time_left " + GtpWords.of(side) + " " + timeLeft(left)));
    }

    /** Never "0 0", which Pachi takes for the start of a byo-yomi that may not exist, and then aborts. */
    private String timeLeft(Clock left) {
        if (left.periods() > 0 && left.main() < 1000) {
            return seconds(left.period()) + " " + (known.contains("kgs-time_settings") ? left.periods() : 1);
        }
        return seconds(left.main()) + " 0";
    }

    private void tellTimeControl(Clock clock) {
        if (clock.periods() > 0) {
            String times = clock.main() / 1000 + " " + seconds(clock.period());
            if (offer("kgs-time_settings byoyomi " + times + " " + clock.periods())
                    .isEmpty()) {
                offer("time_settings " + times + " 1");
            }
        } else if (clock.increment() == 0
                || offer("kata-time_settings fischer " + clock.main() / 1000.0 + " " + clock.increment() / 1000.0)
                        .isEmpty()) {
            offer("time_settings " + seconds(clock.main()) + " 0 0");
        }
    }

    /** GTP counts whole seconds. They are rounded down, but to at least one, since none would mean no limit. */
    private static long seconds(long millis) {
        return Math.max(1, millis / 1000);
    }

    private static String play(Side side, Move move) {
        return "play " + GtpWords.of(side) + " " + GtpWords.of(move);
    }

    private static List<Point> points(String text) {
        return GtpWords.split(text).stream()
                .flatMap(word -> GtpWords.point(word).stream())
                .toList();
    }

    /** The answer to a command that an engine need not know. An extension, with a hyphen, is sent only if listed. */
    private Optional<String> offer(String command) {
        String name = GtpWords.split(command).get(0);
        return known.contains(name) || !name.contains("-")
                ? Optional.of(exchange(command)).filter(Response::succeeded).map(Response::text)
                : Optional.empty();
    }

    private String ask(String command) {
        Response response = exchange(command);
        if (!response.succeeded()) {
            throw OutsideEngine.refusal(command, response.text());
        }
        return response.text();
    }

    /** A response ends with an empty line. */
    private Response exchange(String command) {
        engine.send(command);
        String first = GtpWords.firstLineOfResponse(engine);
        StringJoiner text = new StringJoiner("\n").add(first.substring(1));
        for (String line = engine.receive(); !line.isBlank(); line = engine.receive()) {
            text.add(line);
        }
        return new Response(first.startsWith("="), text.toString().strip());
    }

    private enum TimeSettings {
        NONE,
        OF_THE_BUDGET,
        OF_THE_CLOCK
    }

    private record Response(boolean succeeded, String text) {}
}
