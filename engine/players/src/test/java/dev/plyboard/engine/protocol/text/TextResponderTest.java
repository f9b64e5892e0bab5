package dev.plyboard.engine.protocol.text;

import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Positions;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.Noughts;
import dev.plyboard.testing.ServedEngine;
import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;

class TextResponderTest {
    @Test
    void answersBadLinesAndGoesOnToWin() {
        engine("mcts:nodes=200").check("""
                > plyboard 2
                error this engine speaks version 1 of the protocol
                > plyboard 1
                ok Plyboard .+
                > game go chinese
                error this engine plays noughts
                > game noughts
                > from start
                > moves a1 a1
                error .*a1.*
                > think
                error the last position was refused
                > moves a1 a2 b1 b2
                > legal c1 c2 a3 b3 c3
                > clock 5000 0 0 0
                > think
                move c1
                > dance
                error unknown command 'dance'
                > quit
                """);
    }

    /** The text of a seen board: the boxes that White has opened. */
    public static class WrittenBoxes extends CoinBoxes implements Positions<CoinBoxes.Boxes> {
        @Override
        public String writePosition(Boxes boxes) {
            return boxes.opened().get(0).toString();
        }

        @Override
        public Boxes readPosition(String text) {
            return new Boxes(Side.WHITE, new Box(-1), List.of(new Box(Integer.parseInt(text.substring(3)))));
        }
    }

    @Test
    void withSecretsItPlaysFromTheSeenPositionAndNotFromTheMoves() {
        ServedEngine engine = (in, out) ->
                new Players().serve(new WrittenBoxes(), "mcts:nodes=50", new SplittableRandom(1), "1.0", in, out);
        engine.check("""
                > game written-boxes
                > from start
                > moves ? lock box1
                > position box1
                > think
                move box[2-5]
                > quit
                """);
    }

    @Test
    void aGameWithSecretsAndNoTextForThemIsRefused() {
        ServedEngine engine = (in, out) ->
                new Players().serve(new CoinBoxes(), "mcts:nodes=50", new SplittableRandom(1), "1.0", in, out);
        engine.check("""
                > position anything
                error coin-boxes has secrets, and no text for what a seat sees
                > think
                error the last position was refused
                > quit
                """);
    }

    private static ServedEngine engine(String player) {
        return (in, out) -> new Players().serve(new Noughts(), player, new SplittableRandom(1), "1.0", in, out);
    }
}
