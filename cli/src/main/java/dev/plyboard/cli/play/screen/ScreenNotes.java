package dev.plyboard.cli.play.screen;

import dev.plyboard.cli.board.BoardPicture;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.fullscreen.Pager;
import dev.plyboard.cli.fullscreen.StyledText;
import dev.plyboard.cli.play.game.GameOutput;
import dev.plyboard.engine.scene.Scene;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jline.utils.AttributedString;
import org.jline.utils.AttributedStyle;
import org.jspecify.annotations.Nullable;

/** What a game has said and drawn on the full screen since the last thing that happened. */
public final class ScreenNotes implements GameOutput {
    private final Console console;
    private final List<Note> notes = new ArrayList<>();
    private final List<Note> warnings = new ArrayList<>();
    private boolean ofPosition;
    private @Nullable Background<Runnable> awaited;

    private record Note(
            String text, AttributedStyle style, @Nullable Scene board) {}

    public ScreenNotes(Console console) {
        this.console = console;
    }

    @Override
    public void say(String text) {
        notes.add(new Note(text, StyledText.PLAIN, null));
    }

    @Override
    public void say(Style style, String text) {
        notes.add(new Note(text, StyledText.styleOf(style, console.colourful()), null));
    }

    @Override
    public void sayAll(List<String> items) {
        say(String.join(" ", items));
    }

    @Override
    public void draw(Scene scene) {
        notes.add(new Note("", StyledText.PLAIN, scene));
    }

    @Override
    public void tellWhenFound(String doing, boolean canBeHurried, Supplier<Runnable> work) {
        say(Style.QUIET, doing + "... Esc stops.");
        awaited = new Background<>(work, canBeHurried);
    }

    boolean hasFoundAnswer() {
        return awaited != null && awaited.isDone();
    }

    /** Tells the answer that has been found, or throws what its work did. */
    void tellAnswer() {
        Background<Runnable> found = Objects.requireNonNull(awaited);
        forget();
        found.take().run();
    }

    /** The console hands it back as a warning. */
    @Override
    public void alarm(String message, Throwable cause) {
        console.error(message, cause);
    }

    /** A warning stays until the next key that does something, however many moves a program makes. */
    void warn(String text) {
        warnings.add(new Note(text, StyledText.styleOf(Style.BAD, console.colourful()), null));
    }

    @Override
    public void clear() {
        forget();
        warnings.clear();
        ofPosition = false;
    }

    @Override
    public void turnPage() {
        forget();
        ofPosition = true;
    }

    @Override
    public boolean isInPlace() {
        return true;
    }

    @Override
    public String keys() {
        return Shortcut.KEYS + "\n";
    }

    boolean isColourful() {
        return console.colourful();
    }

    /** Whether this only tells of the position, or that an answer is coming, so that what has no room may be left out. */
    boolean isUnasked() {
        return awaited != null || (ofPosition && warnings.isEmpty());
    }

    void askForAll() {
        ofPosition = false;
    }

    /** The last board that was drawn, with the marks of a hint or a refusal. */
    Optional<Scene> board() {
        return boards().reduce((earlier, later) -> later);
    }

    boolean hasSeveralBoards() {
        return boards().count() > 1;
    }

    /** The words alone. */
    List<AttributedString> rows(int width) {
        return all().filter(note -> note.board == null)
                .flatMap(note -> rows(note, width).stream())
                .toList();
    }

    /** Words and boards together. The pager keeps them, whatever is said later. */
    Pager pager() {
        List<Note> kept =
                all().filter(note -> !ofPosition || note.board == null).toList();
        Optional<Scene> last = board();
        clear();
        last.ifPresent(this::draw);
        return new Pager(width ->
                kept.stream().flatMap(note -> rows(note, width).stream()).toList());
    }

    private void forget() {
        notes.clear();
        if (awaited != null) {
            awaited.giveUp();
            awaited = null;
        }
    }

    private List<AttributedString> rows(Note note, int width) {
        if (note.board == null) {
            return StyledText.wrap(note.text, note.style, width);
        }
        BoardPicture picture = BoardPicture.of(note.board, console.colourful(), any -> any.width() <= width);
        return Stream.concat(picture.rows(Map.of()).stream(), picture.key().stream())
                .toList();
    }

    private Stream<Note> all() {
        return Stream.concat(warnings.stream(), notes.stream());
    }

    private Stream<Scene> boards() {
        return notes.stream().flatMap(note -> Stream.ofNullable(note.board));
    }
}
