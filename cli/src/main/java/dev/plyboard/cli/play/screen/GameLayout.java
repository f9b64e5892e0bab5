package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.view.Place;
import dev.plyboard.cli.board.BoardPicture;
import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.cli.fullscreen.StyledText;
import dev.plyboard.cli.play.game.Commentary;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.tree.Node;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jline.utils.AttributedString;
import org.jspecify.annotations.Nullable;

/**
 * Where things stand on the full screen. The board is at the top left, and the panel of seats, buttons and moves beside
 * it, or under it if the board is wide. A board that is too large is drawn smaller, and then scrolls with the cursor.
 */
final class GameLayout<B extends Board, M extends Move> {
    private static final int NARROWEST_PANEL = 24;
    private static final int WIDEST_PANEL = 60;
    private static final int GUTTER = 1;

    /** Rows of the panel under a wide board, beyond one for each seat: the result, buttons and notes. */
    private static final int LOWEST_PANEL = 3;

    private final BoardControls<B, M> controls;
    private final ScreenNotes notes;
    private final Consumer<Runnable> act;
    private @Nullable BoardPicture picture;
    private List<Integer> size = List.of();
    private int scrolledRows;
    private int scrolledColumns;

    /** {@code act} runs whatever is clicked. */
    GameLayout(BoardControls<B, M> controls, ScreenNotes notes, Consumer<Runnable> act) {
        this.controls = controls;
        this.notes = notes;
        this.act = act;
    }

    /**
     * Draws all but the last two rows, and says whether there was room for the notes.
     *
     * @param spent how much of its turn the seat to move has used
     */
    boolean drawOn(Frame frame, Commentary<B, M> commentary, Scene scene, long spent, Consumer<Node<B, M>> look) {
        int room = frame.height() - 2;
        BoardPicture board = pictureOf(scene, frame);
        boolean beside = hasRoomBeside(board, frame);
        int height = Math.min(board.height(), Math.max(1, rowsFor(board, frame)));
        drawBoard(frame, board, height);

        int left = beside ? board.width() + GUTTER : 0;
        int width = Math.min(WIDEST_PANEL, frame.width() - left);
        List<AttributedString> head = new ArrayList<>();
        if (beside) {
            Game<B, M> game = commentary.table().game();
            head.add(StyledText.join(
                    StyledText.of(game.title(), StyledText.STRONG),
                    StyledText.of(
                            game.variants().size() > 1 ? " " + game.settings().variant() : "", StyledText.QUIET)));
        }
        head.addAll(new SeatRows<>(commentary, board, notes.isColourful()).rows(spent, width));
        commentary.standing().ifPresent(standing -> head.addAll(StyledText.wrap(standing, StyledText.STRONG, width)));
        int row = put(frame, left, beside ? 0 : height, room - 1, head);

        // Notes stand above the prompt, or where the board leaves no room for them, at the foot of the panel.
        int kept = row + (controls.buttons().isEmpty() ? 0 : 1);
        List<AttributedString> said = notes.rows(frame.width());
        boolean across = !beside || said.size() <= room - Math.max(height, kept);
        said = across ? said : notes.rows(frame.width() - left);
        int free = Math.max(1, room - kept);
        boolean fits = said.size() <= free;
        int foot = room - Math.max(1, Math.min(said.size(), free));

        // The moves keep their place while a row of buttons comes and goes.
        int underButtons = row + 2;
        row += controls.buttons()
                .drawOn(frame, left, row, Math.max(1, (foot - row) * 2 / 3), button -> act.accept(button.action()));
        row = put(frame, left, row, foot, board.key());
        new MoveRows<>(commentary)
                .drawOn(
                        frame,
                        left,
                        beside ? Math.max(row + 1, underButtons) : row,
                        foot - (beside && !across ? 1 : 0),
                        move -> act.accept(() -> look.accept(move)));
        put(frame, across ? 0 : left, foot, room, said);
        if (!fits) {
            frame.put(
                    across ? 0 : left,
                    room - 1,
                    StyledText.of("... (a click shows all)", StyledText.QUIET),
                    column -> notes.askForAll());
        }
        return fits;
    }

    private void drawBoard(Frame frame, BoardPicture board, int height) {
        controls.lay(board.places());
        controls.cursor().map(Place::cell).ifPresent(cell -> {
            scrolledRows = scrolled(scrolledRows, board.rowOf(cell), height, board.height());
            scrolledColumns = scrolled(scrolledColumns, board.columnOf(cell), frame.width(), board.width());
        });
        List<AttributedString> rows = board.rows(controls.highlights());
        for (int row = 0; row < height; row++) {
            int ofBoard = Math.min(scrolledRows, board.height() - height) + row;
            frame.put(
                    0,
                    row,
                    rows.get(ofBoard).columnSubSequence(scrolledColumns, board.width()),
                    column -> board.placeAt(scrolledColumns + column, ofBoard)
                            .ifPresent(place -> act.accept(() -> controls.pick(place))));
        }
    }

    /** The first row or column to show, moved no further than it takes to keep some room round the cursor. */
    private static int scrolled(int first, int cursor, int shown, int all) {
        int margin = Math.min(4, (shown - 1) / 2);
        int following = Math.max(cursor + margin + 1 - shown, Math.min(first, cursor - margin));
        return Math.max(0, Math.min(following, all - shown));
    }

    private BoardPicture pictureOf(Scene scene, Frame frame) {
        List<Integer> now = List.of(frame.width(), frame.height());
        if (picture == null || !picture.scene().equals(scene) || !now.equals(size)) {
            size = now;
            picture = BoardPicture.of(
                    scene,
                    notes.isColourful(),
                    any -> any.width() <= frame.width() && any.height() <= rowsFor(any, frame));
        }
        return picture;
    }

    /** The rows that a board may have. */
    private static int rowsFor(BoardPicture board, Frame frame) {
        return frame.height()
                - 2
                - (hasRoomBeside(board, frame) ? 0 : board.scene().sides().size() + LOWEST_PANEL);
    }

    private static boolean hasRoomBeside(BoardPicture board, Frame frame) {
        return board.width() + GUTTER + NARROWEST_PANEL <= frame.width();
    }

    /** Writes as many rows as there is room for above a bottom row, and gives the next. */
    private static int put(Frame frame, int left, int top, int bottom, List<AttributedString> rows) {
        int row = top;
        for (; row < bottom && row - top < rows.size(); row++) {
            frame.put(left, row, rows.get(row - top));
        }
        return row;
    }
}
