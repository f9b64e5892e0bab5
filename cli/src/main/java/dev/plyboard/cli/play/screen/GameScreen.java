package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.fullscreen.FullScreen;
import dev.plyboard.cli.fullscreen.Key;
import dev.plyboard.cli.fullscreen.TypedText;
import dev.plyboard.cli.play.game.GameFlow;
import dev.plyboard.cli.play.game.TerminalGame;
import dev.plyboard.cli.play.screen.Buttons.Button;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.text.PlainText;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One game on the full screen: it waits for keys, for programs and for the clock. */
public final class GameScreen<B extends Board, M extends Move> {
    private static final long GLANCE_MILLIS = 100;
    private static final long THINKING_GLANCE_MILLIS = 25;
    private static final long DOUBLE_CLICK_MILLIS = 300;

    /** A program's move is not shown sooner than this, or nobody would see the position before it. */
    private static final long PACE_MILLIS = 300;

    private final TerminalGame<B, M> game;
    private final ScreenNotes notes;
    private final FullScreen screen;

    private final GameFlow<B, M> flow;
    private final ProgramThread<B, M> thinking;
    private final BoardControls<B, M> controls;
    private final GameDisplay<B, M> display;
    private final TypedText line = new TypedText();

    /** Moves that were typed while a program was thinking. */
    private final Deque<String> held = new ArrayDeque<>();

    private @Nullable Key lastClick;
    private long clickedAt;

    public GameScreen(TerminalGame<B, M> game, ScreenNotes notes, FullScreen screen) {
        this.game = game;
        this.notes = notes;
        this.screen = screen;

        flow = new GameFlow<>(game, this::forget);
        thinking = new ProgramThread<>(game);
        controls = new BoardControls<>(game, flow);
        display = new GameDisplay<>(game, flow, controls, notes, screen);
    }

    /** Plays until somebody quits or the input ends, or to the end if only programs play. Gives the exit code. */
    public int run() {
        game.commentary().show();
        notes.say(Style.QUIET, "Move with the arrows and Enter, with the mouse, or by typing.");
        try (thinking) {
            while (!flow.isDone()) {
                display.draw(line, thinking.spent(), held, this::press);
                screen.read(flow.isProgramsTurn() ? THINKING_GLANCE_MILLIS : GLANCE_MILLIS)
                        .ifPresent(this::press);
                advance();
            }
        } finally {
            notes.clear();
        }
        screen.setParting(display.parting());
        return flow.hasFailed() ? Exit.FAILED : Exit.DONE;
    }

    /** Lets the clock run, a program move, and a move that was typed ahead be played. */
    private void advance() {
        thinking.follow();
        if (flow.isDone()) {
            return;
        } else if (game.tick()) {
            display.invalidate();
        } else if (notes.hasFoundAnswer()) {
            flow.survives(notes::tellAnswer);
            display.invalidate();
        } else if (!flow.isProgramsTurn()) {
            Optional.ofNullable(held.poll()).ifPresent(move -> display.act(() -> flow.answer(move)));
        } else if (!game.shown().isComputersMove() || (thinking.isReady() && thinking.spent() >= PACE_MILLIS)) {
            flow.letProgramAct(thinking::take);
            display.invalidate();
        }
    }

    private void press(Key key) {
        if (display.takes(key) || line.edit(key)) {
            return;
        }
        switch (key.kind()) {
            case UP -> controls.step(0, -1);
            case DOWN -> controls.step(0, 1);
            case LEFT -> controls.step(-1, 0);
            case RIGHT -> controls.step(1, 0);
            case TAB -> tab();
            case BACK_TAB -> controls.cycle(-1);
            case ENTER -> enter();
            case TEXT -> display.act(controls::confirm);
            case ESCAPE, BACKSPACE -> {
                held.clear();
                display.act(controls::takeBack);
            }
            case CLICK -> click(key);
            case HOME -> obey("/goto start");
            case END -> obey("/goto end");
            case WHEEL_UP -> obey("/back");
            case WHEEL_DOWN -> obey("/next");
            case END_OF_INPUT -> flow.leave();
            default -> Shortcut.of(key).ifPresent(this::take);
        }
    }

    /** A double click counts once, or it would also pass or agree for the next seat. */
    private void click(Key click) {
        if (!click.equals(lastClick) || game.now() - clickedAt >= DOUBLE_CLICK_MILLIS) {
            display.frame().click(click.column(), click.row());
            lastClick = click;
            clickedAt = game.now();
        }
    }

    private void enter() {
        String typed = line.take();
        if (typed.isEmpty() && !game.isPassing()) {
            display.act(controls::confirm);
        } else if ((flow.isProgramsTurn() || !held.isEmpty()) && flow.isMove(typed)) {
            held.add(typed);
        } else {
            obey(typed);
        }
    }

    private void tab() {
        if (line.isEmpty()) {
            controls.cycle(1);
            return;
        }
        List<String> fitting = line.complete(flow.completions());
        display.act(() -> notes.say(
                Style.QUIET,
                fitting.size() > 1
                        ? PlainText.cut(
                                String.join(" ", fitting), display.frame().width() - 4)
                        : ""));
    }

    /** A key that ends the game asks first. Between people, that is the other's answer to the offer. */
    private void take(Shortcut shortcut) {
        String word = "/" + shortcut.word();
        if (shortcut != Shortcut.DRAW && shortcut != Shortcut.RESIGN) {
            obey(word);
            return;
        }
        boolean offer = shortcut == Shortcut.DRAW
                && game.shown().seatsOf(Seat.Kind.PERSON).size() > 1;
        display.act(() -> {
            notes.say(
                    Style.STRONG,
                    offer
                            ? game.commentary().seat(game.shown().current().seatToMove()) + " offers a draw."
                            : shortcut == Shortcut.DRAW ? "Offer a draw?" : "Resign the game?");
            controls.ask(List.of(
                    new Button(offer ? "accept" : "yes", () -> flow.answer(word)),
                    new Button(offer ? "decline" : "no", () -> notes.say(offer ? "The draw is declined." : ""))));
        });
    }

    private void obey(String typed) {
        held.clear();
        display.act(() -> flow.answer(typed));
    }

    private void forget() {
        held.clear();
        controls.forget();
    }
}
