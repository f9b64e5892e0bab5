package dev.plyboard.gomoku.record;

import dev.plyboard.engine.record.format.Limits;
import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The lines of a Piskvork record.
 *
 * @param settings the rest of the first line: the players' levels, and who started
 * @param trailer the lines after the moves: names, an error code, and Gomocup's result and league
 * @param cutOff whether a last move was left out because its line is incomplete
 */
public record PsqGame(
        int line, String size, String settings, List<Stone> stones, List<String> trailer, boolean cutOff) {
    static final Pattern HEADER =
            Pattern.compile("(?im)^[\\h\\uFEFF]*+Piskvorky\\h++(\\d{1,9}x\\d{1,9})\\h*+,?\\h*+(.*)$");
    static final Pattern STONE = Pattern.compile("\\h*+(-?\\d{1,9})\\h*+,\\h*+(-?\\d{1,9})\\h*+(?:,(.*))?");

    private static final int LONGEST_TRAILER = 20;

    /** A move, counted from 1 at the top left, with its time in milliseconds or none. */
    public record Stone(int line, int column, int row, String time) {}

    static Optional<PsqGame> parse(RecordInput input) {
        Matcher header = HEADER.matcher("");
        int firstLine = 0;
        while (!header.matches()) {
            if (input.atEnd()) {
                return Optional.empty();
            }
            firstLine = input.line();
            header = HEADER.matcher(input.readLine());
        }
        List<Stone> stones = new ArrayList<>();
        List<String> trailer = new ArrayList<>();
        boolean cutOff = false;
        int count = 1;
        while (!input.atEnd() && !HEADER.matcher(input.peekLine()).matches()) {
            int line = input.line();
            String text = input.readLine();
            Matcher stone = STONE.matcher(text);
            if (!trailer.isEmpty() || !stone.matches()) {
                if (belongsTo(trailer, text.strip())) {
                    trailer.add(text.strip());
                }
            } else if (input.line() == line && stone.group(3) == null && isTimed(stones)) {
                cutOff = true;
            } else if (++count <= Limits.NODES && !input.isGameTooLarge()) {
                String time = stone.group(3) == null ? "" : stone.group(3).strip();
                stones.add(new Stone(line, Integer.parseInt(stone.group(1)), Integer.parseInt(stone.group(2)), time));
            }
        }
        if (input.isGameTooLarge() || count > Limits.NODES) {
            throw refusal(input.isGameTooLarge(), firstLine);
        }
        return Optional.of(
                new PsqGame(firstLine, header.group(1), header.group(2).strip(), stones, trailer, cutOff));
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

    private static RecordException refusal(boolean tooLarge, int line) {
        return tooLarge ? Limits.gameTooLarge(line) : Limits.tooManyNodes(line);
    }
}
