package dev.plyboard.engine.record;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.record.format.Fault;
import java.util.List;
import java.util.Optional;

/**
 * What came of one game in a file.
 *
 * @param source the file's name as it was given
 * @param member the path within an archive of the file that holds the game, or none
 * @param index the game's place in the file, or in the whole archive, counted from 1
 * @param format the id of the file's format, or none
 * @param replay the game up to its fault; there is one unless the fault comes before the first board
 */
public record Reading(
        String source,
        String member,
        int index,
        String format,
        Optional<Replay<?, ?>> replay,
        List<String> warnings,
        Optional<Fault> fault) {
    public Reading {
        warnings = List.copyOf(warnings);
    }

    /** A game, or a whole file, of which nothing could be read. */
    static Reading failed(String source, int index, String format, Fault fault) {
        return new Reading(source, "", index, format, Optional.empty(), List.of(), Optional.of(fault));
    }

    /** The same, with another name for its file. */
    public Reading from(String name) {
        return new Reading(name, member, index, format, replay, warnings, fault);
    }

    Reading in(String path) {
        return new Reading(source, path, index, format, replay, warnings, fault);
    }

    /** "games.zip, game 2 (2026/final.sgf)". */
    public String place() {
        return place(source, index, member);
    }

    public static String place(String source, int index, String member) {
        return source + ", game " + index + (member.isEmpty() ? "" : " (" + member + ")");
    }

    /** "ok", "illegal" or "unreadable". */
    public String status() {
        return fault.map(found -> found.illegal() ? "illegal" : "unreadable").orElse("ok");
    }

    /** The fault with its file, game and line, if there is one. */
    public Optional<String> problem() {
        return fault.map(found -> (format.isEmpty() && member.isEmpty() ? source : place()) + ": " + found.describe());
    }

    /** As much of the game as could be played, or a {@link BadInputException} that says why there is nothing. */
    public Replay<?, ?> orElseThrow() {
        return replay.orElseThrow(() -> new BadInputException(problem().orElseThrow()));
    }
}
