package dev.plyboard.engine.text;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Braces;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.view.Place;
import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Puts a game's data into words, with the names and notation of the game or of one of its themes. */
public record Narrator<B extends Board, M extends Move>(Presentation<B, M> presentation) {

    /** "Black". */
    public String name(Side side) {
        return presentation.sides().get(side.index()).name();
    }

    /** "black", as in JSON and records. */
    public String id(Side side) {
        return name(side).toLowerCase(Locale.ROOT);
    }

    public List<Side> sides() {
        return IntStream.range(0, presentation.sides().size())
                .mapToObj(Side::of)
                .toList();
    }

    /** The side with this name, in any case. */
    public Optional<Side> side(String name) {
        return sides().stream()
                .filter(side -> name(side).equalsIgnoreCase(name))
                .findFirst();
    }

    /** The cell of a board that has this name. */
    public Optional<Cell> cell(B board, String typed) {
        String name = Spelling.normalise(typed);
        return presentation.view(board).places().stream()
                .map(Place::cell)
                .filter(cell -> presentation.notation().name(cell).equalsIgnoreCase(name))
                .findFirst();
    }

    /** The cells in a list of names such as "A1 B2", or a {@link BadInputException} that quotes a wrong one. */
    public Set<Cell> cells(B board, String typed) {
        Set<Cell> cells = new LinkedHashSet<>();
        for (String name : Spelling.normalise(typed).split("[\\s,]+")) {
            if (!name.isEmpty()) {
                cells.add(cell(board, name)
                        .orElseThrow(() -> new BadInputException(
                                "'" + PlainText.excerpt(name.toUpperCase(Locale.ROOT)) + "' is not on the board")));
            }
        }
        return cells;
    }

    /** "the man on 11 must capture: 11x18". */
    public String message(B board, Violation violation) {
        return fill(board, violation.template(), violation.arguments());
    }

    /** A template with its braces replaced by the arguments, in order. */
    public String fill(B board, String template, List<?> arguments) {
        return Braces.fill(template, arguments, (name, argument) -> spell(board, argument));
    }

    /** "Black wins: five in a row", "Draw: equal scores (32 to 32)", or "Red wins: first home (1. Red, 2. Green, 3. Blue)". */
    public String announce(Outcome outcome) {
        String figures = figures(outcome);
        return verdict(outcome) + ": " + outcome.reason() + (figures.isEmpty() ? "" : " (" + figures + ")");
    }

    /** The sides from the first place to the last. */
    public List<Side> ranking(Outcome outcome) {
        List<Integer> places = outcome.places(sides().size());
        return sides().stream()
                .sorted(Comparator.comparing(side -> places.get(side.index())))
                .toList();
    }

    private String verdict(Outcome outcome) {
        if (sides().size() == 1) {
            return outcome.winner().isPresent() ? "Solved" : "Game over";
        }
        return outcome.winner()
                .map(side -> name(side) + " wins")
                .or(() -> losers(outcome))
                .orElse(outcome.isVoid() ? "No result" : "Draw");
    }

    /** The scores; or among three or more the places, if they tell more than the verdict does. */
    private String figures(Outcome outcome) {
        List<Double> scores = outcome.scores();
        if (sides().size() <= 2) {
            return (sides().size() == 1 && !scores.isEmpty() ? "score " : "")
                    + scores.stream()
                            .sorted(Comparator.reverseOrder())
                            .map(Narrator::number)
                            .collect(Collectors.joining(" to "));
        }
        List<Integer> places = outcome.places(sides().size());
        return scores.isEmpty() && Set.copyOf(places).size() <= 2 ? "" : places(outcome);
    }

    /** "1. Red 100, 2. Green 40, 2. Blue 40": each side's place, and its score if there are scores. */
    public String places(Outcome outcome) {
        List<Integer> places = outcome.places(sides().size());
        List<Double> scores = outcome.scores();
        return ranking(outcome).stream()
                .map(side -> places.get(side.index()) + ". " + name(side)
                        + (side.index() < scores.size() ? " " + number(scores.get(side.index())) : ""))
                .collect(Collectors.joining(", "));
    }

    /** "B+3.5" by the winner's initial and lead, "B+" with no scores, "Draw" or "Void". In a game for one, the score. */
    public String margin(Outcome outcome) {
        if (sides().size() == 1) {
            return outcome.scores().stream().findFirst().map(Narrator::number).orElse(verdict(outcome));
        }
        List<Double> best =
                outcome.scores().stream().sorted(Comparator.reverseOrder()).toList();
        String lead = best.size() < 2
                ? ""
                : number(BigDecimal.valueOf(best.get(0))
                        .subtract(BigDecimal.valueOf(best.get(1)))
                        .doubleValue());
        return outcome.winner()
                .map(side -> name(side).charAt(0) + "+" + lead)
                .or(() -> losers(outcome))
                .orElse(outcome.isVoid() ? "Void" : "Draw");
    }

    private Optional<String> losers(Outcome outcome) {
        List<String> names = outcome.losers().stream().map(this::name).toList();
        return names.isEmpty()
                ? Optional.empty()
                : Optional.of(String.join(" and ", names) + (names.size() == 1 ? " loses" : " lose"));
    }

    /** "7.5" or "7", in every locale. */
    public static String number(double value) {
        return BigDecimal.valueOf(value).stripTrailingZeros().toPlainString();
    }

    @SuppressWarnings("unchecked") // The rules of a game speak only of its own moves.
    private String spell(B board, Object argument) {
        if (argument instanceof Cell cell) {
            return presentation.notation().name(cell);
        } else if (argument instanceof Move move) {
            return presentation.notation().write(board, (M) move);
        } else if (argument instanceof Side side) {
            return name(side);
        } else if (argument instanceof Collection<?> several) {
            return several.isEmpty()
                    ? "none"
                    : several.stream().map(one -> spell(board, one)).collect(Collectors.joining(", "));
        }
        return argument instanceof Double value ? number(value) : PlainText.line(argument.toString());
    }
}
