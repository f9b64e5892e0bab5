package dev.plyboard.gomoku.record;

import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines of a Piskvork record.
 *
 * @param settings the rest of the first line: the players' levels, and who started
 * @param trailer the lines after the moves: names, an error code, and Gomocup's result and league
 * @param cutOff whether a last move was left out because its line is incomplete
 * @param unread the first line with a move that is not among the stones
 */
public record PsqGame(
        int line,
        String size,
        String settings,
        List<Stone> stones,
        List<String> trailer,
        boolean cutOff,
        OptionalInt unread) {
    static final Pattern HEADER =
            Pattern.compile("(?im)^[\\h\\uFEFF]*+Piskvorky\\h++(\\d{1,9}x\\d{1,9})\\h*+,?\\h*+(.*)$");
    static final Pattern STONE = Pattern.compile("\\h*+(-?\\d{1,9})\\h*+,\\h*+(-?\\d{1,9})\\h*+(?:,(.*))?");

    /** A move as it may be after a slip, such as {@code 8;8;0}. */
    private static final Pattern LIKE_A_STONE = Pattern.compile("\\W*+\\d{1,2}+[\\h,;]++\\d{1,2}+\\h*+([\\h,;].*)?");

    /** A move that shares its line with something else. */
    private static final Pattern JOINED_STONE = Pattern.compile("(?<![:\\d])\\d++,\\d{1,2},\\d");

    private static final Pattern THREE_NUMBERS = Pattern.compile("(?:[^,\\d]*+\\d[^,]*+,++){2}\\D*+\\d");
    private static final Pattern PAIR = Pattern.compile("\\d,\\d");

    private static final int LONGEST_TRAILER = 20;

    /** A move, counted from 1 at the top left, with its time in milliseconds or none. */
    public record Stone(int line, int column, int row, String time) {}

    static Optional<PsqGame> parse(RecordInput input) {
        OptionalInt unread = input.skipToGame(HEADER, STONE);
        int firstLine = input.line();
        Matcher header = HEADER.matcher(input.readLine());
        if (!header.matches()) {
            return Optional.empty();
        }
        unread = firstOf(unread, JOINED_STONE.matcher(header.group(2)).find(), firstLine);
        List<Stone> stones = new ArrayList<>();
        List<String> trailer = new ArrayList<>();
        boolean cutOff = false;
        int count = 1;
        while (input.hasLineBefore(HEADER)) {
            int line = input.line();
            String start = input.peekLine();
            if (!trailer.isEmpty() || !STONE.matcher(start).matches()) {
                unread = firstOf(unread, looksLikeAMove(start, trailer.isEmpty()), line);
                if (belongsTo(trailer, start.strip())) {
                    trailer.add(input.readLine().strip());
                } else {
                    input.skipLine();
                }
                continue;
            }
            Matcher stone = STONE.matcher(input.readLine());
            if (!stone.matches()) {
                unread = firstOf(unread, true, line);
            } else if (input.line() == line && stone.group(3) == null && isTimed(stones)) {
                cutOff = true;
            } else if (++count <= RecordLimits.NODES && !input.isGameTooLarge()) {
                String time = stone.group(3) == null ? "" : stone.group(3).strip();
                unread = firstOf(unread, PAIR.matcher(time).find(), line);
                stones.add(new Stone(line, Integer.parseInt(stone.group(1)), Integer.parseInt(stone.group(2)), time));
            }
        }
        if (input.isGameTooLarge() || count > RecordLimits.NODES) {
            throw input.isGameTooLarge() ? RecordLimits.gameTooLarge(firstLine) : RecordLimits.tooManyNodes(firstLine);
        }
        return Optional.of(
                new PsqGame(firstLine, header.group(1), header.group(2).strip(), stones, trailer, cutOff, unread));
    }

    /** Right after the moves, where no prose is expected, less of a likeness will do. */
    static boolean looksLikeAMove(String line, boolean followsMoves) {
        return LIKE_A_STONE.matcher(line).matches()
                || JOINED_STONE.matcher(line).find()
                || (followsMoves && THREE_NUMBERS.matcher(line).lookingAt());
    }

    private static OptionalInt firstOf(OptionalInt earlier, boolean found, int line) {
        return earlier.isEmpty() && found ? OptionalInt.of(line) : earlier;
    }

    /** Names come before the codes, so words after a code are text around the game. */
    private static boolean belongsTo(List<String> trailer, String line) {
        boolean pastNames = trailer.stream().anyMatch(Psq.NO_NAME_LINE.asMatchPredicate());
        return !line.isEmpty()
                && trailer.size() < LONGEST_TRAILER
                && (!pastNames || Psq.NO_NAME_LINE.matcher(line).matches());
    }

    private static boolean isTimed(List<Stone> stones) {
        return !stones.isEmpty() && !stones.get(stones.size() - 1).time().isEmpty();
    }
}
