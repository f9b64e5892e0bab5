package dev.plyboard.gomoku.notation;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.api.grid.Coordinates;
import dev.plyboard.api.grid.Diagram;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.gomoku.rules.GomokuBoard;
import dev.plyboard.gomoku.rules.GomokuRules;
import dev.plyboard.gomoku.rules.Incident;
import dev.plyboard.gomoku.rules.Opening;
import dev.plyboard.gomoku.rules.Stage;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A position as text: the rows and the side to move, as in {@code .../XO./X.. w}. Words follow for all that the stones
 * do not show: {@code replacing}, a {@link Stage}, {@code offers=h9,i9}, {@code swapped}, an {@link Incident}, and
 * {@code captures=2,0}.
 */
public record GomokuPositions(GomokuRules rules) implements Positions<GomokuBoard> {
    private static final String REPLACING = "replacing";
    private static final String SWAPPED = "swapped";
    private static final String OFFERS = "offers=";
    private static final String CAPTURES = "captures=";

    @Override
    public String writePosition(GomokuBoard board) {
        List<Point> offers = board.opening().offers();
        Prisoners captures = board.captures();
        return Diagram.write(board.grid()) + " " + Diagram.writeTurn(board.toMove())
                + (board.replacing() ? " " + REPLACING : "")
                + (board.stage() == Stage.PLAY ? "" : " " + word(board.stage()))
                + (offers.isEmpty()
                        ? ""
                        : offers.stream().map(Point::toString).collect(Collectors.joining(",", " " + OFFERS, "")))
                + (board.opening().swapped() ? " " + SWAPPED : "")
                + (board.incident() == Incident.NONE ? "" : " " + word(board.incident()))
                + (captures.equals(Prisoners.NONE) ? "" : " " + CAPTURES + captures.black() + "," + captures.white());
    }

    @Override
    public GomokuBoard readPosition(String text) {
        List<String> fields = fields(text);
        Side toMove = Diagram.readTurn(fields.get(1), 2);
        GomokuBoard board =
                GomokuBoard.of(Diagram.read(fields.get(0), rules.start().grid(), 2), toMove);
        for (String field : fields.subList(2, fields.size())) {
            board = with(field, board);
        }
        new Impossibility(board, rules).check();
        return board;
    }

    @Override
    public Map<String, String> optionsImpliedBy(String text) {
        List<String> fields = fields(text);
        String size = Diagram.sizeOf(fields.get(0)).toString();
        List<String> words = fields.subList(2, fields.size());
        Optional<String> opening = words.stream()
                .flatMap(field -> stage(field).stream())
                .findFirst()
                .map(GomokuPositions::opening);
        return opening.isPresent() || words.stream().anyMatch(SWAPPED::equalsIgnoreCase)
                ? Map.of("size", size, "opening", opening.orElse("swap2"))
                : Map.of("size", size);
    }

    private GomokuBoard with(String field, GomokuBoard board) {
        String word = field.toLowerCase(Locale.ROOT);
        Opening opening = board.opening();
        if (word.equals(REPLACING)) {
            return board.awaitingReplacementBy(board.toMove());
        } else if (word.equals(SWAPPED)) {
            if (!rules.terms().firstStage().isOpening()) {
                throw new BadInputException("a position can say swapped only with opening=swap2 or opening=taraguchi");
            }
            return board.withOpening(new Opening(opening.stage(), true, opening.offers()));
        } else if (word.startsWith(OFFERS)) {
            return board.withOpening(new Opening(opening.stage(), opening.swapped(), offers(word)));
        } else if (word.startsWith(CAPTURES)) {
            return board.withCaptures(captures(word));
        }
        return incidents()
                .filter(incident -> word(incident).equals(word))
                .findFirst()
                .map(board::withIncident)
                .orElseGet(() -> atStage(board, field));
    }

    private GomokuBoard atStage(GomokuBoard board, String field) {
        Stage stage = stage(field)
                .orElseThrow(() -> new BadInputException("after the side to move, a position may say "
                        + String.join(", ", REPLACING, SWAPPED, OFFERS + "POINTS", CAPTURES + "B,W")
                        + " or one of "
                        + Stream.<Enum<?>>concat(stages(), incidents())
                                .map(GomokuPositions::word)
                                .collect(Collectors.joining(", "))
                        + ", but not '" + PlainText.excerpt(field) + "'"));
        if (!opening(stage).equals(opening(rules.terms().firstStage()))) {
            throw new BadInputException("a position can say " + word(stage) + " only with opening=" + opening(stage));
        } else if (board.stage() != Stage.PLAY) {
            throw new BadInputException("a position cannot say both " + word(board.stage()) + " and " + word(stage));
        }
        return board.withOpening(
                new Opening(stage, board.opening().swapped(), board.opening().offers()));
    }

    private static List<Point> offers(String word) {
        return Stream.of(word.substring(OFFERS.length()).split(",", -1))
                .map(name -> Coordinates.STANDARD
                        .parse(name)
                        .orElseThrow(() -> new BadInputException("a position lists its offers as in offers=h9,i9, but '"
                                + PlainText.excerpt(name) + "' is no point")))
                .toList();
    }

    private static Prisoners captures(String word) {
        Matcher counts = Pattern.compile(CAPTURES + "(\\d{1,6}),(\\d{1,6})").matcher(word);
        if (!counts.matches()) {
            throw new BadInputException(
                    "a position counts the stones taken by Black and by White as in captures=2,0, not '"
                            + PlainText.excerpt(word) + "'");
        }
        return new Prisoners(Integer.parseInt(counts.group(1)), Integer.parseInt(counts.group(2)));
    }

    /** The value of the option {@code opening} that has a stage. */
    private static String opening(Stage stage) {
        return stage.isTaraguchi() ? "taraguchi" : stage.isOpening() ? "swap2" : "free";
    }

    private static List<String> fields(String text) {
        List<String> fields = List.of(text.strip().split("\\s+"));
        if (fields.size() < 2) {
            throw new BadInputException("a position is its rows, a space and the side to move, as in '.../XO./X.. w'");
        }
        return fields;
    }

    private static Optional<Stage> stage(String field) {
        return stages().filter(stage -> word(stage).equalsIgnoreCase(field)).findFirst();
    }

    private static Stream<Stage> stages() {
        return Stream.of(Stage.values()).filter(stage -> stage != Stage.PLAY);
    }

    private static Stream<Incident> incidents() {
        return Stream.of(Incident.values()).filter(incident -> incident != Incident.NONE);
    }

    private static String word(Enum<?> state) {
        return state.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
