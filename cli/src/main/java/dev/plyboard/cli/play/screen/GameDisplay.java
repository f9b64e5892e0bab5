package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.board.BoardPicture;
import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.cli.fullscreen.FullScreen;
import dev.plyboard.cli.fullscreen.Key;
import dev.plyboard.cli.fullscreen.Pager;
import dev.plyboard.cli.fullscreen.StyledText;
import dev.plyboard.cli.fullscreen.TypedText;
import dev.plyboard.cli.play.game.Commentary;
import dev.plyboard.cli.play.game.GameFlow;
import dev.plyboard.cli.play.game.TerminalGame;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.text.PlainText;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/** What the full screen shows of a game: the board and its panel, the prompt and the keys; or over them, a long answer. */
final class GameDisplay<B extends Board, M extends Move> {
    private final TerminalGame<B, M> game;
    private final GameFlow<B, M> flow;
    private final BoardControls<B, M> controls;
    private final ScreenNotes notes;
    private final FullScreen screen;
    private final GameLayout<B, M> layout;
    private @Nullable Pager pager;
    private Frame frame = new Frame(0, 0);
    private @Nullable Scene scene;
    private boolean changed = true;
    private List<String> faces = List.of();

    GameDisplay(
            TerminalGame<B, M> game,
            GameFlow<B, M> flow,
            BoardControls<B, M> controls,
            ScreenNotes notes,
            FullScreen screen) {
        this.game = game;
        this.flow = flow;
        this.controls = controls;
        this.notes = notes;
        this.screen = screen;
        layout = new GameLayout<>(controls, notes, this::act);
    }

    /** The frame that is on the screen. */
    Frame frame() {
        return frame;
    }

    /** The game has changed. */
    void invalidate() {
        scene = null;
    }

    /** What was said and asked before gives way to what a person does. */
    void act(Runnable action) {
        notes.clear();
        controls.ask(List.of());
        action.run();
        invalidate();
    }

    /** Hears of each key, and says whether a long answer has taken it. Any key that does not scroll closes one. */
    boolean takes(Key key) {
        changed = true;
        if (pager == null || pager.scroll(key)) {
            return pager != null;
        }
        pager = null;
        return Set.of(Key.Kind.ESCAPE, Key.Kind.ENTER, Key.Kind.CLICK).contains(key.kind());
    }

    /**
     * Draws the game, if anything has changed.
     *
     * @param thought how long a program has been thinking
     * @param held the moves that wait for it
     * @param press gets the keys that are clicked
     */
    void draw(TypedText line, long thought, Collection<String> held, Consumer<Key> press) {
        List<String> warnings = screen.warnings();
        warnings.forEach(notes::warn);
        if (scene == null) {
            changed = true;
            controls.refresh();
            scene = controls.halfMade()
                    .or(notes::board)
                    .orElseGet(() -> game.commentary().picture());
            screen.setParting(parting());
        }
        long spent = flow.isProgramsTurn() ? thought : game.shown().millisSpent();
        List<String> now = SeatRows.faces(game.shown(), spent);
        Frame next = screen.blank();
        if (!changed && warnings.isEmpty() && now.equals(faces) && next.isAsLargeAs(frame)) {
            return;
        }
        changed = false;
        faces = now;
        frame = next;
        if (pager == null) {
            boolean fits =
                    layout.drawOn(frame, game.commentary(), scene, spent, move -> flow.attempt(() -> game.look(move)));
            line.drawOn(frame, frame.height() - 2, question(held));
            Shortcut.drawOn(frame, frame.height() - 1, press);
            if (notes.hasSeveralBoards() || (!fits && !notes.isUnasked())) {
                pager = notes.pager();
            }
        }
        if (pager != null) {
            frame = new Frame(frame.width(), frame.height());
            pager.drawOn(frame, flow.untilFlag().isPresent() ? flow.faces() : "");
        }
        screen.show(frame);
    }

    private AttributedString question(Collection<String> held) {
        Commentary<B, M> commentary = game.commentary();
        String text = flow.isProgramsTurn()
                ? commentary.seat(game.mover()) + " is thinking"
                        + (held.isEmpty() ? "" : "; then " + String.join(" ", held))
                : (game.isLooking() && !commentary.node().isPartial() ? "Looking back. " : "") + flow.question();
        String pointed = controls.pointedName().map(name -> " [" + name + "]").orElse("");
        return StyledText.join(
                StyledText.of(text, StyledText.STRONG), StyledText.of(pointed, StyledText.QUIET), StyledText.of("> "));
    }

    /** The board and how the game stands, as anybody may see them. */
    String parting() {
        Commentary<B, M> open = game.forAnybody();
        Frame room = screen.blank();
        BoardPicture board = BoardPicture.of(
                open.picture(),
                notes.isColourful(),
                any -> any.width() <= room.width() && any.height() <= room.height() - 3);
        return board.text()
                + open.standing()
                        .map(standing -> "\n" + PlainText.line(standing))
                        .orElse("")
                + (game.canResume() ? "\n" + GameFlow.SAVED : "");
    }
}
