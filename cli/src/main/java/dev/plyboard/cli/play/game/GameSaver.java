package dev.plyboard.cli.play.game;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Console;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.record.Records;
import dev.plyboard.engine.record.Written;
import dev.plyboard.engine.record.format.Request;
import dev.plyboard.engine.storage.Autosave;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** Keeps a game on disk, in its autosave and in the file of {@code --save}. No failure of its own stops the game. */
public final class GameSaver<B extends Board, M extends Move> {
    private final Autosave<B, M> autosave;

    private final SavedSetup setup;
    private final int viewer;
    private final Records records;
    private final OutputFiles files;
    private final Console console;

    private final Set<String> lossesTold = new HashSet<>();
    private final Set<String> failing = new HashSet<>();
    private boolean autosaved;

    /** What the file of {@code --save} holds, if that may be replaced without a copy. */
    private byte[] expendable = new byte[0];

    /** The files of the user hold what the seat of the {@code viewer} has seen. */
    public GameSaver(
            Autosave<B, M> autosave,
            SavedSetup setup,
            int viewer,
            Records records,
            OutputFiles files,
            Console console) {
        this.viewer = viewer;
        this.autosave = autosave;

        this.setup = setup;
        this.records = records;
        this.files = files;
        this.console = console;
        autosaved = Files.exists(autosave.file());
        setup.file().ifPresent(this::checkTarget);
    }

    /** A record that is only being read gets no autosave until this is called. */
    void startAutosave() {
        autosaved = true;
    }

    /** Moves that were taken back stay in the autosave, and are left out of the user's files. */
    void setUndone(boolean undone) {
        setup.setUndone(undone);
    }

    void save(Table<B, M> table, Optional<Node<?, ?>> lookedAt) {
        List<Seat> seats = table.seats();
        IntStream.range(0, seats.size())
                .forEach(seat -> seats.get(seat).time().ifPresent(left -> setup.setClock(seat, left)));
        setup.setShown(lookedAt);
        if (autosaved) {
            attempt("autosave", () -> autosave.save(table.current(), setup.facts()));
        }
        setup.file().ifPresent(file -> attempt("--save", () -> update(table.seenBy(viewer), file)));
    }

    /** Whether {@code play --resume} would find the game as it stands. */
    boolean canResume() {
        return autosaved && !failing.contains("autosave");
    }

    /** Writes the game once and says whose view that is, if anybody's; or throws a {@link BadInputException}. */
    Optional<String> saveAs(Node<B, M> current, Path file) {
        checkTarget(file);
        Node<B, M> seen = current.seenBy(viewer);
        files.write(file, recordFor(seen, file));
        return Optional.ofNullable(seen.tree().tags().get(GameTree.SEEN_BY));
    }

    /** A file that already holds this very record is still its owner's only copy, until there is an autosave. */
    private void update(Node<B, M> current, Path file) {
        byte[] record = recordFor(current, file);
        if (autosaved || !OutputFiles.holds(file, record)) {
            files.update(file, expendable, record);
            expendable = record;
        }
    }

    private byte[] recordFor(Node<B, M> current, Path file) {
        Written written = records.writeFor(setup.undone() ? current.tree().endingAt(current) : current.tree(), file);
        written.losses().stream().filter(lossesTold::add).forEach(console::warn);
        return written.text().getBytes(UTF_8);
    }

    private void checkTarget(Path file) {
        records.formatNamedBy(file)
                .ifPresent(format -> Records.holdsCollections(autosave.current().game(), format));
        if (!Files.isRegularFile(file)) {
            return;
        }
        try (Readings games = records.read(file, Request.ANY)) {
            if (games.isPacked()) {
                throw new BadInputException(file + " is an archive, whose files would be lost; choose another name");
            } else if (games.hasNext() && games.next().replay().isPresent() && games.hasNext()) {
                throw new BadInputException(file + " holds several games, which would be lost; choose another name");
            }
        }
    }

    /** Trouble is told when it starts and when it ends, and not at every move between. */
    private void attempt(String what, Runnable writing) {
        try {
            writing.run();
            if (failing.remove(what)) {
                console.warn(what + " works again, and holds the whole game");
            }
        } catch (BadInputException trouble) {
            if (failing.add(what)) {
                console.warn(what + " failed: " + trouble.getMessage()
                        + "\nThe game goes on; 'save FILE' can write it elsewhere.");
            }
        }
    }
}
