package dev.plyboard.engine.collection;

import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import java.util.List;
import java.util.OptionalInt;

/**
 * What an index knows of one game.
 *
 * @param index its place in the file, counted from 1
 * @param member its file within an archive, or none
 * @param memberStart the index of that member's first game
 * @param names by side; one may be empty
 * @param result in the record's words
 * @param winner the id of a side, "draw", or none if it is not known
 * @param reachedAt after how many moves it first had the position that was asked for
 */
public record FoundGame(
        RecordFile file,
        int index,
        String member,
        int memberStart,
        String game,
        String variant,
        int plies,
        List<String> names,
        String event,
        String date,
        String result,
        String winner,
        OptionalInt reachedAt) {

    /** The game itself, from its file's readings, which must not have passed it. */
    public Reading in(Readings games) {
        if (!member.isEmpty()) {
            games.jumpTo(member, memberStart);
        }
        return games.skipTo(index);
    }
}
