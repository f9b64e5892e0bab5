package dev.plyboard.engine.review;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.PgnMoves;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Locale;

/**
 * What a review makes of one move. Chances are those of the seat that made it.
 *
 * @param before the position in which it was chosen
 * @param after the position that it led to
 * @param played the move and the play expected after it; it has no chance if it was not weighed
 * @param best the same for the best move, which is the played one unless another was found better
 */
public record Judgement<B extends Board, M extends Move>(
        Node<B, M> before, Node<B, M> after, Candidate<M> played, Candidate<M> best) {
    private static final int LONGEST_LINE = 8;

    /** How much of its chance the seat gave away, from 0 to 1, in thousandths. */
    public double loss() {
        double loss = best.chance() - played.chance();
        return loss > 0 ? Math.round(loss * 1000) / 1000.0 : 0;
    }

    public Verdict verdict() {
        return Verdict.of(loss());
    }

    public boolean isTurningPoint() {
        return loss() >= Verdict.MISTAKE.leastLoss();
    }

    public int ply() {
        return after.ply();
    }

    public Side side() {
        return before.board().toMove();
    }

    public String move() {
        return before.write(played.move());
    }

    /** The start of the best line, as the game's notation writes it. */
    public List<String> betterLine() {
        return shown(best).spelledFrom(before);
    }

    /** The same for what is expected after the played move. */
    public List<String> replies() {
        return shown(played).spelledFrom(before).stream().skip(1).toList();
    }

    /** "Blunder: Black's chance falls from 41% to 9%. 7-10 is better." */
    public String sentence() {
        return sentence(betterLine().get(0));
    }

    /** The same for a record. */
    String comment() {
        return sentence(inRecord(best.move()));
    }

    /** A move of this position as a comment names it. In PGN that is not the game's own notation. */
    public String inRecord(M move) {
        return before.game()
                .<PgnMoves<B, M>>capability(PgnMoves.class)
                .map(pgn -> pgn.writePgn(before.board(), move))
                .orElseGet(() -> before.write(move));
    }

    private String sentence(String better) {
        String word = verdict().word();
        return String.format(
                Locale.ROOT,
                "%s: %s's chance falls from %.0f%% to %.0f%%. %s is better.",
                word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1),
                new Narrator<>(before.game()).name(side()),
                100 * best.chance(),
                100 * played.chance(),
                better);
    }

    /** The end of a long line has had little thought. */
    static <M extends Move> Candidate<M> shown(Candidate<M> whole) {
        return new Candidate<>(whole.line().stream().limit(LONGEST_LINE).toList(), whole.chance(), whole.nodes());
    }
}
