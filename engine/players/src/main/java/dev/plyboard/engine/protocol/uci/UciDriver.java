package dev.plyboard.engine.protocol.uci;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.api.capability.Uci;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.protocol.Driver;
import dev.plyboard.engine.protocol.MoveSequence;
import dev.plyboard.engine.protocol.OutsideEngine;
import dev.plyboard.engine.protocol.ReportedLines;
import dev.plyboard.engine.protocol.text.TextProtocol;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Plays an outside engine of the chess family. A bot that answers in another protocol is handed on to that one's driver. */
public final class UciDriver<B extends Board, M extends Move> implements Driver<B, M> {
    private static final String VARIANT = "uci_variant";
    private static final String LINES = "multipv";
    private static final Pattern OPTION = Pattern.compile("option\\s+name\\s+(.+?)\\s+type\\s(.*)");

    private final Game<B, M> game;
    private final String variant;
    private final OutsideEngine engine;
    private final Driver<B, M> textDriver;
    /** What the engine says of each of its options, by the name in small letters. */
    private final Map<String, List<String>> declared = new HashMap<>();

    private Notation<B, M> notation;
    private boolean speaksText;
    private int lines = 1;

    public UciDriver(Game<B, M> game, Uci uci, OutsideEngine engine) {
        this.game = game;
        this.engine = engine;
        variant = uci.uciVariant().orElse(game.id());
        notation = game.notation();
        textDriver = new TextProtocol<>(game).driver(engine);
    }

    /** Both protocols ignore a line that they do not know, so the engine is greeted in each. */
    @Override
    public void greet() {
        engine.send("uci");
        engine.send(TextProtocol.GREETING);
        for (String line = ""; !line.equals("uciok"); line = engine.receive().strip()) {
            Matcher option = OPTION.matcher(line);
            if (option.matches()) {
                declared.put(option.group(1).toLowerCase(Locale.ROOT), wordsOf(option.group(2)));
            } else if (wordsOf(line).get(0).equals("ok")) {
                speaksText = true;
                textDriver.greet();
                return;
            }
        }
        chooseVariant();
        engine.options().forEach(this::set);
        engine.send("ucinewgame");
        exchange("isready", "readyok", words -> {});
    }

    @Override
    public Optional<M> move(Node<B, M> node, Optional<Clock> clock) {
        return speaksText
                ? textDriver.move(node, clock)
                : Optional.of(node.read(search(node, clock, 1, words -> {}), notation));
    }

    @Override
    public Optional<Analysis<M>> analyse(Node<B, M> node, int candidates) {
        if (speaksText) {
            return Optional.empty();
        }
        UciReport report = new UciReport();
        String best = search(node, Optional.empty(), candidates, report::hear);
        return report.analysis(new ReportedLines<>(node, notation), best);
    }

    private void chooseVariant() {
        List<String> offered = declared.get(VARIANT);
        if (offered == null) {
            notation = OneDigitRanks.ifNeeded(game);
        } else if (offered.contains(variant)) {
            set("UCI_Variant", variant);
        } else {
            throw new PlayerFailedException("the engine does not play " + variant);
        }
    }

    private void set(String name, String value) {
        if (!declared.containsKey(name.toLowerCase(Locale.ROOT))) {
            throw new PlayerFailedException("the engine has no option '" + PlainText.excerpt(name) + "'");
        }
        engine.send("setoption name " + name + " value " + value);
    }

    private String search(Node<B, M> node, Optional<Clock> clock, int wanted, Consumer<List<String>> listener) {
        int possible = Math.min(wanted, node.legalMoves().size());
        if (possible != lines && declared.containsKey(LINES)) {
            lines = possible;
            set("MultiPV", Integer.toString(lines));
        }
        MoveSequence<B, M> sequence = MoveSequence.of(node);
        String moves = sequence.moves().stream()
                .flatMap(past -> past.moveText(notation).stream())
                .collect(Collectors.joining(" "));
        engine.send(
                "position fen " + PositionText.write(sequence.start()) + (moves.isEmpty() ? "" : " moves " + moves));
        return ReportedLines.after("bestmove", exchange("go " + limits(clock).strip(), "bestmove", listener));
    }

    private String limits(Optional<Clock> clock) {
        Budget budget = engine.budget();
        String nodes = budget.nodes().isPresent() ? " nodes " + budget.nodes().getAsLong() : "";
        OptionalLong millis = budget.outsideMoveMillis(clock);
        return millis.isPresent()
                ? nodes + " movetime " + millis.getAsLong()
                : nodes + clock.map(UciDriver::forBothSides).orElse("");
    }

    /** A player knows only its own clock. */
    private static String forBothSides(Clock own) {
        return " wtime " + own.main() + " btime " + own.main() + " winc " + own.increment() + " binc "
                + own.increment();
    }

    /** The line that ends the answer to a command. The listener hears those before it. */
    private List<String> exchange(String command, String last, Consumer<List<String>> listener) {
        engine.send(command);
        while (true) {
            List<String> words = wordsOf(engine.receive());
            if (words.get(0).equals(last)) {
                return words;
            }
            listener.accept(words);
        }
    }

    private static List<String> wordsOf(String line) {
        return List.of(line.strip().split("\\s+"));
    }
}
