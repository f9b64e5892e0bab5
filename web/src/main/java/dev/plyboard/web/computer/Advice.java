package dev.plyboard.web.computer;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.web.position.PositionJson.MoveJson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The JSON of the computer's opinion.
 *
 * @param side the side of the seat to move, whose chances these are
 * @param chance none if the player gives none
 * @param candidates best first; none on a chance turn, or once the game is over
 * @param movesToEnd within how many of the winner's moves a proven win or loss comes
 */
public record Advice(
        Side side,
        Optional<Double> chance,
        List<Line> candidates,
        Optional<Proof> proven,
        Optional<Integer> movesToEnd) {
    private static final int LONGEST_LINE = 8;

    public record Line(MoveJson move, List<String> line, Optional<Double> chance) {}

    static <B extends Board, M extends Move> Advice of(Node<B, M> node, Analysis<M> analysis) {
        List<Line> lines = new ArrayList<>();
        for (Candidate<M> one : analysis.candidates()) {
            List<String> texts =
                    one.spelledFrom(node).stream().limit(LONGEST_LINE).toList();
            lines.add(new Line(MoveJson.of(one.move(), node, false), texts, one.knownChance()));
        }
        return new Advice(
                node.sideOf(node.seatToMove()), lines.get(0).chance(), lines, analysis.proven(), analysis.movesToEnd());
    }

    /** Where nobody has a choice: before a roll, or at the end. */
    static Advice withoutMoves(Node<?, ?> node) {
        if (node.isChanceTurn() || node.game().sides().size() == 1) {
            return new Advice(node.board().toMove(), Optional.empty(), List.of(), Optional.empty(), Optional.empty());
        }
        double chance = node.result()
                .flatMap(Outcome::winner)
                .map(winner -> winner == Side.FIRST ? 1.0 : 0.0)
                .orElse(0.5);
        return new Advice(Side.FIRST, Optional.of(chance), List.of(), Optional.empty(), Optional.empty());
    }
}
