package dev.plyboard.author;

import static dev.plyboard.author.Findings.caught;
import static dev.plyboard.engine.conformance.Requirement.NO_THROW;
import static dev.plyboard.engine.conformance.Requirement.SAMPLE;
import static dev.plyboard.engine.conformance.Requirement.SEEN_BOARD;
import static dev.plyboard.engine.conformance.Requirement.SEEN_MOVES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Piece;
import dev.plyboard.api.view.View;
import java.util.List;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** Seen boards and samples that cannot stand in for the whole board. */
class BrokenSecretsTest {
    @Test
    void aSeenBoardWithTheViewerToMove() {
        var game = new Coin() {
            @Override
            public Boxes seenBy(Boxes boxes, int seat) {
                Boxes seen = super.seenBy(boxes, seat);
                return new Boxes(Side.of(Math.max(seat, 0)), seen.coin(), seen.opened(), seen.note());
            }
        };
        assertThat(caught(game, SEEN_BOARD, "not on the board that White sees").moves())
                .hasSize(0);
    }

    @Test
    void seeingTwiceHidesMore() {
        var game = new Coin() {
            @Override
            public Boxes seenBy(Boxes boxes, int seat) {
                return super.seenBy(boxes, seat).withNote(boxes.coin() == UNKNOWN);
            }
        };
        assertThat(caught(game, SEEN_BOARD, "sees already").moves()).hasSize(1);
    }

    @Test
    void aViewThatNeedsTheSecret() {
        var game = new Coin() {
            @Override
            public View view(Boxes boxes) {
                return super.view(boxes).withCounter("coin", "-abcde".charAt(boxes.coin()));
            }
        };
        assertThat(caught(game, NO_THROW, "on what White sees").moves()).hasSize(1);
    }

    @Test
    void aSeenViewThatLacksItsArt() {
        var game = new Coin() {
            @Override
            public View view(Boxes boxes) {
                return super.view(boxes)
                        .map(place -> boxes.coin() == UNKNOWN
                                ? place.withPiece(Piece.of(Side.BLACK).withArt("lid"))
                                : place);
            }
        };
        assertThat(caught(game, SEEN_BOARD, "the art 'lid'").moves()).hasSize(1);
    }

    @Test
    void aMoveThatIsHiddenFromItsOwnSeat() {
        var game = new Coin() {
            @Override
            public Move moveSeenBy(Boxes boxes, Move move, int seat) {
                return boxes.coin() == NOT_YET ? UNSEEN : move;
            }
        };
        assertThat(caught(game, SEEN_MOVES, "its own move").moves()).hasSize(0);
    }

    @Test
    void aSampleThatFillsInNothing() {
        var game = new Coin() {
            @Override
            public Boxes sample(Boxes seen, RandomGenerator random) {
                return seen;
            }
        };
        assertThat(caught(game, SAMPLE, "every sample for White is the same").moves())
                .hasSize(1);
    }

    @Test
    void aSampleThatForgetsWhatWasSeen() {
        var game = new Coin() {
            @Override
            public Boxes sample(Boxes seen, RandomGenerator random) {
                return super.sample(new Boxes(seen.toMove(), seen.coin(), List.of(), seen.note()), random);
            }
        };
        assertThat(caught(game, SAMPLE, "does not look like").moves()).hasSize(3);
    }

    @Test
    void aSampleThatMovesTheSeatsOwnSecret() {
        var game = new Coin() {
            @Override
            public Boxes sample(Boxes seen, RandomGenerator random) {
                return seen.coin() == NOT_YET ? seen : super.sample(seen.withCoin(UNKNOWN), random);
            }
        };
        assertThat(caught(game, SAMPLE, "that Black sees").moves()).hasSize(1);
    }

    @Test
    void aSampleInWhichTheGameIsOver() {
        var game = new Coin() {
            @Override
            public Boxes sample(Boxes seen, RandomGenerator random) {
                return seen.coin() == UNKNOWN ? seen.withCoin(1 + random.nextInt(5)) : seen;
            }
        };
        assertThat(caught(game, SAMPLE, "the game is over").moves()).hasSize(3);
    }
}
