package dev.plyboard.engine.record.format;

import dev.plyboard.api.Capability;
import dev.plyboard.api.Game;
import dev.plyboard.engine.tree.Notes;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;

/**
 * A file format of one game. It only translates between text and a {@link Transcript}; the engine decodes the bytes and
 * plays the moves. Games whose formats have the same id share a syntax, so any of them may parse for the others.
 *
 * @param <D> one game as parsed, before anything is known of its rules
 */
public interface RecordFormat<D> extends Capability.ForOneGame {
    /** The name of the format, which is also its files' extension. */
    String id();

    /** Where the first game starts in the beginning of a file, if the file looks like this format. */
    OptionalInt recognise(String beginning);

    /** Where a pattern first matches, which is how most formats {@link #recognise} a file. */
    static OptionalInt startOf(Pattern game, String beginning) {
        return game.matcher(beginning).results().mapToInt(MatchResult::start).findFirst();
    }

    /** Whether a file that other formats recognise at the same place is surely this one's. */
    default boolean isSureOf(String beginning) {
        return false;
    }

    /** The extensions of its files, in small letters. */
    default List<String> extensions() {
        return List.of(id());
    }

    /** What parses one file. A format whose games refer to tables before them answers a copy that remembers those. */
    default RecordFormat<D> forOneFile() {
        return this;
    }

    /** The encoding that a game declares, given its first bytes as Latin-1. */
    default Optional<String> declaredEncoding(String game) {
        return Optional.empty();
    }

    /**
     * The next game, or nothing at the end. It may be asked to parse the same bytes again in another encoding, so it
     * keeps nothing between calls that a second parse would not replace.
     *
     * @throws RecordException if the game cannot be read, with the input left after that game
     */
    Optional<D> parse(RecordInput input);

    /** What the record calls its game, to name one that nothing installed reads. */
    default String gameOf(D parsed) {
        return id();
    }

    /**
     * The ways to take a record as this game, the most usual first, or none if it is another game's.
     *
     * @param game the game that offers this format
     * @param request what the user asked for, which outranks the record
     */
    List<Transcript<?, ?>> read(D parsed, Game<?, ?> game, Request request);

    /** One game as text. Whatever the format cannot hold is named to {@code losses}, as in "comments". */
    String write(Transcript<?, ?> transcript, Consumer<String> losses);

    /** The properties by which this format calls a move good or bad, if it has any. */
    default List<SignProperty> signs() {
        return List.of();
    }

    /** Whether games are written in this format. If not, it is only read, and {@link #write} is never called. */
    default boolean isWritten() {
        return true;
    }

    /** A format that is only read. */
    interface ReadOnly<D> extends RecordFormat<D> {
        @Override
        default boolean isWritten() {
            return false;
        }

        @Override
        default String write(Transcript<?, ?> transcript, Consumer<String> losses) {
            throw new UnsupportedOperationException(id() + " is only read");
        }
    }

    /** Whether a file may hold more than one game. */
    default boolean holdsCollections() {
        return true;
    }

    /** What this format's properties draw on the board of a game. */
    default List<Arrow> arrowsIn(Notes notes, Game<?, ?> game) {
        return List.of();
    }
}
