package dev.plyboard.cli.play.screen;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.cli.fullscreen.Frame;
import dev.plyboard.cli.fullscreen.StyledText;
import dev.plyboard.cli.play.game.Commentary;
import dev.plyboard.cli.play.game.MoveNumbers;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.jline.utils.AttributedString;

/** The moves of the line that is shown: side by side where two sides take turns, and else one to a row. */
record MoveRows<B extends Board, M extends Move>(Commentary<B, M> commentary) {
    private static final int WIDEST_COLUMN = 17;

    /** Draws the rows round the move that is shown, up to a bottom row that it leaves free. A click looks at a move. */
    void drawOn(Frame frame, int left, int top, int bottom, Consumer<Node<B, M>> look) {
        MoveNumbers numbers = commentary.numbers();
        List<Node<B, M>> moves = commentary.node().lineEnd().path().stream()
                .filter(node -> node.step() instanceof Step.Play)
                .toList();
        boolean sideBySide = commentary.theme().sides().size() == 2 && alternate(moves);
        int skipped = sideBySide && numbers.late() ? 1 : 0;
        int perRow = sideBySide ? 2 : 1;
        int rows = (moves.size() + skipped + perRow - 1) / perRow;
        int shown = Math.min(rows, bottom - top);
        int current = (commentary.node().ply() - 1 + skipped) / perRow;
        int first = Math.max(0, Math.min(current - shown / 2, rows - shown));
        int width = Math.min(WIDEST_COLUMN, (frame.width() - left + (numbers.inPairs() ? 5 : 0)) / 2);
        for (int slot = Math.max(skipped, first * perRow);
                slot < Math.min(moves.size() + skipped, (first + shown) * perRow);
                slot++) {
            Node<B, M> move = moves.get(slot - skipped);
            int row = top + slot / perRow - first;
            boolean answer = slot % perRow == 1;
            boolean numbered = !(answer && numbers.inPairs());
            String number = String.format(Locale.ROOT, "%3d. ", numbers.of(move));
            if (!numbered && slot == skipped) {
                frame.put(left, row, StyledText.of(number + "...", StyledText.QUIET));
            }
            String text =
                    (sideBySide ? "" : commentary.narrator().name(sideOf(move)) + (move.isRoll() ? " rolls " : " "))
                            + move.moveText(commentary.theme().notation()).orElseThrow();
            AttributedString entry = StyledText.join(
                    StyledText.of(numbered ? number : "", StyledText.QUIET),
                    StyledText.of(text, move.ply() == commentary.node().ply() ? StyledText.CHOSEN : StyledText.PLAIN));
            frame.put(
                    left + (answer ? width : 0),
                    row,
                    sideBySide && !answer ? StyledText.cut(entry, width - 1) : entry,
                    column -> look.accept(move));
        }
    }

    private boolean alternate(List<Node<B, M>> moves) {
        return IntStream.range(0, moves.size())
                .noneMatch(index -> moves.get(index).isRoll()
                        || (index > 0 && sideOf(moves.get(index)).equals(sideOf(moves.get(index - 1)))));
    }

    private Side sideOf(Node<B, M> move) {
        return ((Step.Play<M>) move.step()).side();
    }
}
