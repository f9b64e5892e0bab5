package dev.plyboard.api;

import java.util.Collection;
import java.util.List;
import java.util.stream.Stream;

/**
 * Why a move is refused. Cells, sides and moves stay data, so that the notation in use can spell them.
 *
 * <pre>{@code
 * Violation.of("must-capture", "the man on {} must capture: {}", square, jump).marking(jump.victims());
 * }</pre>
 *
 * @param rule the rule's id, in lower case with hyphens
 * @param template a sentence about this position, with {@code {}} for each argument and no capital or full stop
 * @param arguments cells, sides, moves, collections of those, or anything else with a {@code toString}
 * @param cells the cells to mark on the board
 */
public record Violation(String rule, String template, List<Object> arguments, List<Cell> cells) {
    /** The text is no move of this game. */
    public static final String MALFORMED = "malformed";

    /** The move names a cell that the board lacks. */
    public static final String OFF_BOARD = "off-board";

    /** The game has ended. The engine issues this one itself. */
    public static final String GAME_OVER = "game-over";

    public Violation {
        arguments = List.copyOf(arguments);
        cells = List.copyOf(cells);
        Origins.note(this);
    }

    /** A violation that marks every cell among its arguments. */
    public static Violation of(String rule, String template, Object... arguments) {
        List<Cell> cells =
                Stream.of(arguments).flatMap(Violation::cellsIn).distinct().toList();
        return new Violation(rule, template, List.of(arguments), cells);
    }

    /** The same violation, marking these cells as well. */
    public Violation marking(Collection<? extends Cell> more) {
        List<Cell> all = Stream.concat(cells.stream(), more.stream()).distinct().toList();
        return Origins.copy(this, new Violation(rule, template, arguments, all));
    }

    private static Stream<Cell> cellsIn(Object argument) {
        if (argument instanceof Collection<?> several) {
            return several.stream().flatMap(Violation::cellsIn);
        }
        return argument instanceof Cell cell ? Stream.of(cell) : Stream.empty();
    }
}
