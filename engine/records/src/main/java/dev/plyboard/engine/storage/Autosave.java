package dev.plyboard.engine.storage;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Chance;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.own.LineWriter;
import dev.plyboard.engine.record.own.PlyboardFormat;
import dev.plyboard.engine.record.own.Transcriber;
import dev.plyboard.engine.record.own.Words;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Keeps one game on disk. Moves at the end of the main line are appended, so they cost the same however long the game
 * is; any other change replaces the file atomically. If somebody else has written to the file, because they resumed the
 * same game, this one moves to a new file and both are kept.
 */
public final class Autosave<B extends Board, M extends Move> {
    static final String FINISHED = "finished";

    private Node<B, M> current;
    private final Supplier<Path> newFile;
    private Path file;
    private Optional<Stamp> stamp = Optional.empty();
    private List<String> warnings = List.of();
    private Optional<String> damage = Optional.empty();
    private Map<String, String> facts = Map.of();
    private Map<String, String> tags = Map.of();
    private Notes tipNotes = Notes.NONE;

    /** The node that the file ends with, while the file can be appended to. */
    private @Nullable Node<B, M> tip;

    Autosave(Node<B, M> current, Path file, Supplier<Path> newFile) {
        this.current = current;
        this.file = file;
        this.newFile = newFile;
    }

    void takeOver(SavedGame saved, Optional<Stamp> whenRead, List<String> found, Optional<String> harm) {
        damage = harm;
        file = saved.file();
        facts = saved.facts();
        stamp = whenRead;
        warnings = List.copyOf(found);
    }

    /** Where the players stood at the last save. */
    public Node<B, M> current() {
        return current;
    }

    /** The id under which {@link SavedGames#find} finds the game. */
    public String id() {
        return SavedGames.idOf(file);
    }

    public Path file() {
        return file;
    }

    /** The facts that were saved last. */
    public Map<String, String> facts() {
        return facts;
    }

    /** What was amiss in the file that this game was resumed from. */
    public List<String> warnings() {
        return warnings;
    }

    /** Why the game is not, or may not be, all that was saved. Its file then stays as it is, and saves go to a new one. */
    public Optional<String> damage() {
        return damage;
    }

    /**
     * Puts the tree, and the node that the players have reached, on the disk before it returns. Call it after each move, event, undo or note.
     *
     * @param newFacts anything else to keep, such as players and clocks
     * @throws BadInputException if that fails, or the file would be too large to read;
     *     the game may go on, and the next save that works holds everything
     */
    public void save(Node<B, M> reached, Map<String, String> newFacts) {
        current = reached;
        Node<B, M> from = tip;
        tip = null;
        try {
            Optional<Stamp> found = Stamp.of(file);
            if (found.isPresent() && !found.equals(stamp)) {
                file = newFile.get();
            }
            if (from != null && found.equals(stamp) && onlyGrew(from, newFacts)) {
                append(from, newFacts);
            } else {
                replace(newFacts);
            }
        } catch (IOException e) {
            throw new StorageException(file, e);
        } finally {
            stamp = Stamp.of(file);
        }
        facts = Map.copyOf(newFacts);
        tags = Map.copyOf(current.tree().tags());
        tipNotes = current.notes();
    }

    /** Whether all that has happened is that one line grew from a node to the current one. */
    private boolean onlyGrew(Node<B, M> from, Map<String, String> newFacts) {
        Node<B, M> node = from;
        while (node.children().size() == 1) {
            node = node.children().get(0);
        }
        return node.equals(current)
                && node.children().isEmpty()
                && from.notes().equals(tipNotes)
                && newFacts.keySet().containsAll(facts.keySet())
                && current.tree().tags().keySet().containsAll(tags.keySet());
    }

    private void append(Node<B, M> from, Map<String, String> newFacts) throws IOException {
        LineWriter steps = new LineWriter(current.game());
        for (Node<B, M> node = from;
                !node.children().isEmpty();
                node = node.children().get(0)) {
            steps.step(Transcriber.entryOf(node.children().get(0)), node.ply());
        }
        StringBuilder text = new StringBuilder(steps.text());
        changed(tags, current.tree().tags())
                .forEach((key, value) -> text.append(Header.tag(key, value)).append('\n'));
        byte[] more = (text + closing(changed(facts, newFacts))).getBytes(UTF_8);
        requireReadable(Files.size(file) + more.length);
        AtomicFile.extend(file, more);
        tip = current;
    }

    private void replace(Map<String, String> newFacts) throws IOException {
        Transcript<B, M> transcript = Transcriber.transcriptOf(current.tree(), Optional.of(current));
        Entry end = transcript.root().lineEnd();
        boolean atEnd = end.isCurrent();
        end.setCurrent(false);
        Files.createDirectories(file.toAbsolutePath().resolveSibling(".").normalize());
        String text = PlyboardFormat.unfinished(transcript, newFacts) + closing(Map.of());
        byte[] whole = text.getBytes(UTF_8);
        requireReadable(whole.length);
        // The file holds the secrets, and the key to the rolls that are yet to come.
        AtomicFile.write(
                file,
                whole,
                Hidden.in(current.game()).isPresent()
                        || Chance.in(current.game()).isPresent());
        tip = atEnd ? current : null;
    }

    private static void requireReadable(long bytes) {
        if (bytes > RecordLimits.GAME_BYTES) {
            throw RecordLimits.gameTooLarge(0);
        }
    }

    private String closing(Map<String, String> newFacts) {
        StringBuilder text = new StringBuilder();
        newFacts.forEach(
                (key, value) -> text.append(Words.statement("fact", key, value)).append('\n'));
        return text + "saved " + current.ply() + " " + (current.isOver() ? FINISHED : "unfinished") + "\n";
    }

    private static Map<String, String> changed(Map<String, String> before, Map<String, String> now) {
        Map<String, String> changed = new TreeMap<>(now);
        changed.entrySet().removeAll(before.entrySet());
        return changed;
    }
}
