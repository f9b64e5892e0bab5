package dev.plyboard.cli.prompt;

import com.google.common.base.Strings;
import dev.plyboard.api.Board;
import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.textbook.CheckedMove;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * The legal moves that share the cells of a typed text, as the promotions do that share {@code e7e8}.
 *
 * @param moves in the notation in use
 */
public record MoveChooser(String typed, List<String> moves) {
    private static final String BETWEEN_CELLS = "[-x:,\\s]*";

    /** A chooser, if the text is no legal move itself, but names the whole path of several. */
    public static <B extends Board, M extends Move> Optional<MoveChooser> of(CheckedMove<B, M> tried) {
        if (tried.isLegal() || tried.before().isOver()) {
            return Optional.empty();
        }
        Notation<B, M> notation = tried.look().notation();
        String typed = Spelling.normalise(tried.typed());
        List<String> moves = tried.before().legalMoves().stream()
                .filter(move -> !move.path().isEmpty() && spells(typed, move.path(), notation))
                .map(move -> notation.write(tried.before().board(), move))
                .toList();
        return moves.size() < 2 ? Optional.empty() : Optional.of(new MoveChooser(typed, moves));
    }

    private static boolean spells(String typed, List<Cell> path, Notation<?, ?> notation) {
        return typed.matches(path.stream()
                .map(cell -> Pattern.quote(Spelling.normalise(notation.name(cell))))
                .collect(Collectors.joining(BETWEEN_CELLS)));
    }

    /** The numbered moves, under a heading. */
    public String list() {
        Columns rows = new Columns();
        for (int index = 0; index < moves.size(); index++) {
            rows.row(index + 1, moves.get(index));
        }
        return PlainText.line(typed) + " can be played in " + moves.size() + " ways:\n"
                + String.join("\n", rows.lines());
    }

    public String question() {
        return "Which one (1 to " + moves.size() + ")";
    }

    /** The move that an answer picks by its number, or by the ending that it alone has. Any other answer is itself. */
    public String resolve(String answer) {
        String text = Spelling.normalise(answer);
        for (int index = 0; index < moves.size(); index++) {
            if (text.equals(Integer.toString(index + 1))) {
                return moves.get(index);
            }
        }
        List<String> ending = moves.stream()
                .filter(move -> !text.isEmpty() && ending(move).equals(text))
                .toList();
        return ending.size() == 1 ? ending.get(0) : answer;
    }

    /** What is left of a move after the beginning that all share. */
    private String ending(String move) {
        String shared = moves.stream().reduce(move, Strings::commonPrefix);
        return Spelling.normalise(move.substring(shared.length()));
    }
}
