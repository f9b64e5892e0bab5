package dev.plyboard.go.notation;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.grid.Diagram;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.go.rules.GoBoard;
import dev.plyboard.go.rules.GoRules;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.regex.Pattern;

/**
 * A board as text: its rows, the side to move, and then only those fields that say something, as in
 * {@code .XO./X.XO/.XO. w ko=B2 captures=1:0}. The others are {@code passes=1} and {@code handicap=3}, for the free
 * handicap stones that Black has yet to place. Boards have the shape of the rules' start.
 *
 * @param refusesImpossible what is impossible is known only while a move does what it does in Go
 */
public record GoPositions(GoRules rules, boolean refusesImpossible) implements Positions<GoBoard> {
    private static final Pattern FIELD =
            Pattern.compile("ko=[a-z]{1,2}\\d{1,2}|passes=[012]|captures=\\d{1,9}:\\d{1,9}|handicap=\\d{1,4}");

    @Override
    public String writePosition(GoBoard board) {
        StringJoiner text =
                new StringJoiner(" ").add(Diagram.write(board.grid())).add(Diagram.writeTurn(board.toMove()));
        board.ko().ifPresent(ko -> text.add("ko=" + GoNotation.COORDINATES.name(ko)));
        if (board.passes() > 0) {
            text.add("passes=" + Math.min(board.passes(), 2));
        }
        if (board.capturedBy(Side.BLACK) > 0 || board.capturedBy(Side.WHITE) > 0) {
            text.add("captures=" + board.captures().black() + ":"
                    + board.captures().white());
        }
        if (board.handicapToPlace() > 0) {
            text.add("handicap=" + board.handicapToPlace());
        }
        return text.toString();
    }

    @Override
    public GoBoard readPosition(String text) {
        List<String> words = words(text);
        Grid<Side> grid = Diagram.read(words.get(0), rules.start().grid(), 2);
        Side toMove = Diagram.readTurn(words.get(1), 2);
        Map<String, String> fields = fields(words.subList(2, words.size()));
        String[] captures = fields.getOrDefault("captures", "0:0").split(":");
        GoBoard board = new GoBoard(
                grid,
                toMove,
                Optional.ofNullable(fields.get("ko")).map(GoPositions::koPoint),
                Integer.parseInt(fields.getOrDefault("passes", "0")),
                new Prisoners(Integer.parseInt(captures[0]), Integer.parseInt(captures[1])),
                Integer.parseInt(fields.getOrDefault("handicap", "0")),
                GoBoard.of(grid, toMove).past());
        if (refusesImpossible) {
            Impossibility.check(board);
        }
        return board;
    }

    @Override
    public Map<String, String> optionsImpliedBy(String text) {
        return Map.of("size", Diagram.sizeOf(words(text).get(0)).toString());
    }

    private static List<String> words(String text) {
        List<String> words = List.of(text.strip().split("\\s+"));
        if (words.size() < 2) {
            throw new BadInputException(
                    "a position of Go is its rows and then the side to move, as in '.../XO./X.. w'");
        }
        return words;
    }

    private static Map<String, String> fields(List<String> words) {
        Map<String, String> fields = new HashMap<>();
        for (String word : words) {
            String field = word.toLowerCase(Locale.ROOT);
            if (!FIELD.matcher(field).matches()) {
                throw new BadInputException("'" + PlainText.excerpt(word) + "' is no field of a position; they are"
                        + " written ko=B2, passes=1, captures=3:0 and handicap=2");
            }
            String[] parts = field.split("=");
            if (fields.put(parts[0], parts[1]) != null) {
                throw new BadInputException("the position gives " + parts[0] + " twice");
            }
        }
        return fields;
    }

    private static Point koPoint(String name) {
        return GoNotation.COORDINATES
                .parse(name)
                .orElseThrow(() -> new BadInputException("the ko '" + name + "' is not a point: Go has no column I"));
    }
}
