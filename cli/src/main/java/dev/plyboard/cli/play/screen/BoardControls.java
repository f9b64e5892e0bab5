package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.view.Place;
import dev.plyboard.cli.board.BoardCursor;
import dev.plyboard.cli.board.Highlight;
import dev.plyboard.cli.play.game.Commentary;
import dev.plyboard.cli.play.game.GameFlow;
import dev.plyboard.cli.play.game.TerminalGame;
import dev.plyboard.cli.play.screen.Buttons.Button;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.table.Phase;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The board and the buttons of the full screen, with the cursor that goes between them. */
final class BoardControls<B extends Board, M extends Move> {
    private final TerminalGame<B, M> game;
    private final GameFlow<B, M> flow;
    private final Buttons buttons = new Buttons();
    private BoardCursor cursor = new BoardCursor();
    private @Nullable MoveInput<B, M> input;
    private List<Object> turn = List.of();
    private List<Place> places = List.of();
    private List<Button> question = List.of();

    BoardControls(TerminalGame<B, M> game, GameFlow<B, M> flow) {
        this.game = game;
        this.flow = flow;
    }

    Buttons buttons() {
        return buttons;
    }

    /** Catches up with the game. A half-made move lasts as long as its turn. */
    void refresh() {
        boolean moving = game.shown().phase() == Phase.PLAYING
                && !flow.isProgramsTurn()
                && !game.isPassing()
                && !game.shown().current().isChanceTurn();
        List<Object> now = List.of(game.shown().current(), game.viewer().seat(), moving);
        if (!now.equals(turn)) {
            turn = now;
            question = List.of();
            input = null;
            if (moving) {
                flow.survives(() ->
                        input = new MoveInput<>(game.seen(), game.commentary().theme(), flow::play));
            }
        }
        boolean offBoard = !question.isEmpty()
                || (input != null && input.targets().isEmpty() && !input.ready().isEmpty());
        buttons.offer(question.isEmpty() ? choices() : question, offBoard);
    }

    /** The places as they have been drawn. A cursor that has not been moved yet goes to one that can be picked. */
    void lay(List<Place> drawn) {
        places = drawn;
        if (!cursor.isPlaced()) {
            new BoardCursor().among(targets()).ifPresent(cursor::moveTo);
        }
    }

    /** Where the cursor stood may tell where a secret is. */
    void forget() {
        cursor = new BoardCursor();
    }

    /** Puts these buttons in the place of all others, until something is done. */
    void ask(List<Button> answers) {
        question = answers;
    }

    Optional<Scene> halfMade() {
        return Optional.ofNullable(input).flatMap(MoveInput::halfMade).map(game.commentary()::turned);
    }

    Optional<Place> cursor() {
        return cursor.among(places);
    }

    /** The place under the cursor, while that is in view. */
    private Optional<Place> pointed() {
        return cursor().filter(any ->
                !buttons.hasFocus() && !game.isPassing() && game.shown().phase() != Phase.OVER);
    }

    /** The name of the place under the cursor, unless the game's moves call it otherwise. */
    Optional<String> pointedName() {
        return pointed()
                .filter(any -> input == null ? game.shown().phase() == Phase.COUNTING : input.spellsCells())
                .map(place -> game.commentary().theme().notation().name(place.target()));
    }

    Map<Highlight, Set<Cell>> highlights() {
        List<Cell> picked = input == null ? List.of() : input.picked();
        return Map.of(
                Highlight.TARGET, input == null ? Set.of() : input.marked(places),
                Highlight.PICKED,
                        places.stream()
                                .filter(place -> picked.contains(place.target()))
                                .map(Place::cell)
                                .collect(Collectors.toSet()),
                Highlight.CURSOR, pointed().map(place -> Set.of(place.cell())).orElse(Set.of()));
    }

    /** The buttons lie beyond the board's right and bottom edges. */
    void step(int right, int down) {
        boolean forward = right + down > 0;
        if (!buttons.hasFocus()) {
            if (!cursor.step(places, right, down) && forward) {
                buttons.enter();
            }
        } else if (!buttons.step(right, down) && !forward) {
            buttons.leave();
        }
    }

    /** Goes round the cells that can be picked and the moves that are buttons, forwards with 1 and backwards with -1. */
    void cycle(int way) {
        if (buttons.hasFocus() && buttons.step(way, 0)) {
            return;
        }
        Comparator<Place> reading = Comparator.comparingDouble(Place::y).thenComparingDouble(Place::x);
        Comparator<Place> order = way > 0 ? reading : reading.reversed();
        Optional<Place> here = pointed();
        Optional<Place> next = targets().stream()
                .filter(place ->
                        here.filter(from -> order.compare(place, from) <= 0).isEmpty())
                .min(order)
                .or(() -> input != null && input.ready().isEmpty()
                        ? targets().stream().min(order)
                        : Optional.empty());
        if (next.isPresent()) {
            buttons.leave();
            cursor.moveTo(next.get());
        } else if (buttons.hasFocus() && input == null) {
            buttons.leave();
        } else {
            buttons.enter();
        }
    }

    /** Enter: the button or the place that has the focus. */
    void confirm() {
        if (buttons.hasFocus()) {
            buttons.press();
        } else {
            pointed().ifPresent(this::pick);
        }
    }

    void pick(Place place) {
        buttons.leave();
        cursor.moveTo(place);
        MoveInput<B, M> making = input;
        if (making != null) {
            flow.attempt(() -> making.pick(place));
        } else if (game.shown().phase() == Phase.COUNTING) {
            flow.answer("/toggle " + game.commentary().theme().notation().name(place.cell()));
        }
    }

    void takeBack() {
        buttons.leave();
        if (input != null) {
            flow.attempt(input::takeBack);
        }
    }

    private List<Place> targets() {
        Set<Cell> targets = input == null ? Set.of() : input.targets();
        return places.stream().filter(place -> targets.contains(place.target())).toList();
    }

    private List<Button> choices() {
        List<Button> choices = new ArrayList<>();
        Commentary<B, M> commentary = game.commentary();
        if (game.shown().phase() == Phase.COUNTING) {
            choices.addAll(List.of(word("agree"), word("resume")));
        } else if (flow.isHalted() && game.shown().phase() == Phase.PLAYING) {
            choices.add(word("continue"));
        }
        if (input != null) {
            input.ready().forEach(move -> choices.add(new Button(commentary.write(move), () -> flow.play(() -> move))));
            if (input.isBegun()) {
                choices.add(new Button("take back", this::takeBack));
            }
        }
        return choices;
    }

    private Button word(String word) {
        return new Button(word, () -> flow.answer("/" + word));
    }
}
