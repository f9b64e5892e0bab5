package dev.plyboard.author;

import static dev.plyboard.author.Findings.caught;
import static dev.plyboard.author.Findings.passes;
import static dev.plyboard.engine.conformance.Requirement.SAMPLE;
import static dev.plyboard.engine.conformance.Requirement.SECRET;
import static dev.plyboard.engine.conformance.Requirement.SEEN_MOVES;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.view.View;
import dev.plyboard.engine.conformance.Requirement;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;

/** The ways in which a secret gets out, and the honest games that look like them. */
class LeakTest {
    @Test
    void aBoardThatHidesNothing() {
        var game = new Coin() {
            @Override
            public Boxes seenBy(Boxes boxes, int seat) {
                return boxes;
            }
        };
        assertThat(caught(game, SECRET, "White can tell an unseen move").moves())
                .hasSize(1);
    }

    @Test
    void aFieldThatWasWorkedOutFromTheSecret() {
        var game = new Coin() {
            @Override
            Object note(Boxes boxes) {
                return boxes.coin() % 2;
            }
        };
        assertThat(caught(game, SECRET, "another board").moves()).hasSize(1);
    }

    @Test
    void aFieldThatIsFilledOnlyLater() {
        var game = new Coin() {
            @Override
            Object note(Boxes boxes) {
                return boxes.opened().size() == 2 ? boxes.coin() : "";
            }
        };
        assertThat(caught(game, SECRET, "another board").moves()).hasSize(4);
    }

    @Test
    void aFieldThatIsLeftForOneSeat() {
        var game = new Coin() {
            @Override
            public Boxes seenBy(Boxes boxes, int seat) {
                return super.seenBy(boxes, seat).withNote(seat == WHITE && boxes.coin() == 5 ? "last" : boxes.note());
            }
        };
        assertThat(caught(game, SECRET, "White can tell").moves()).hasSize(1);
    }

    @Test
    void aSpectatorWhoSeesAll() {
        var game = new Coin() {
            @Override
            public Boxes seenBy(Boxes boxes, int seat) {
                return seat == WHITE ? super.seenBy(boxes, seat) : boxes;
            }
        };
        assertThat(caught(game, SECRET, "a spectator can tell").moves()).hasSize(1);
    }

    @Test
    void aSpectatorWhoSeesAllOnceThePlayBegins() {
        var game = new Coin() {
            @Override
            public Boxes seenBy(Boxes boxes, int seat) {
                return seat == SPECTATOR && boxes.toMove() == Side.WHITE ? boxes : super.seenBy(boxes, seat);
            }
        };
        assertThat(caught(game, Requirement.SPECTATOR, "look alike to White").moves())
                .hasSize(2);
    }

    @Test
    void aSpectatorWhoSeesTheMove() {
        var game = new Coin() {
            @Override
            public Move moveSeenBy(Boxes boxes, Move move, int seat) {
                return seat == WHITE ? super.moveSeenBy(boxes, move, seat) : move;
            }
        };
        assertThat(caught(game, Requirement.SPECTATOR, "though White cannot").moves())
                .hasSize(1);
    }

    @Test
    void aCounterInTheView() {
        var game = new Coin() {
            @Override
            Object note(Boxes boxes) {
                return boxes.coin();
            }

            @Override
            public View view(Boxes boxes) {
                return super.view(boxes).withCounter("steps", boxes.note());
            }
        };
        assertThat(caught(game, SECRET, "another view: 'steps").moves()).hasSize(1);
    }

    @Test
    void theOrderOfASetThatEqualsIgnores() {
        var game = new Coin() {
            @Override
            Object note(Boxes boxes) {
                return new LinkedHashSet<>(List.of(boxes.coin(), 1, 2, 3, 4, 5));
            }
        };
        assertThat(caught(game, SECRET, "another board's toString").moves()).hasSize(1);
    }

    @Test
    void aMoveThatIsNotHidden() {
        var game = new Coin() {
            @Override
            public Move moveSeenBy(Boxes boxes, Move move, int seat) {
                return move;
            }
        };
        assertThat(caught(game, SECRET, "but the move tells").moves()).hasSize(1);
    }

    @Test
    void theTextOfASeenMove() {
        var game = new Coin() {
            @Override
            public Move moveSeenBy(Boxes boxes, Move move, int seat) {
                return seat != 0 && boxes.coin() == NOT_YET ? Move.named("hide-" + move) : move;
            }
        };
        assertThat(caught(game, SECRET, "it is seen as 'hide-box").moves()).hasSize(1);
    }

    @Test
    void thePathOfASeenMove() {
        record Masked(List<Cell> path) implements Move {
            @Override
            public String toString() {
                return "?";
            }
        }
        var game = new Coin() {
            @Override
            public Move moveSeenBy(Boxes boxes, Move move, int seat) {
                return seat != 0 && boxes.coin() == NOT_YET ? new Masked(move.path()) : move;
            }
        };
        assertThat(caught(game, SECRET, "another path of the move").moves()).hasSize(1);
    }

    @Test
    void aViewFromAFieldOfTheGame() {
        var game = new Coin() {
            private int kept = 1;

            @Override
            public Boxes play(Boxes boxes, Move move) {
                Boxes next = super.play(boxes, move);
                kept = next.coin();
                return next;
            }

            @Override
            public View view(Boxes boxes) {
                return super.view(boxes).withCounter("near", boxes.coin() == UNKNOWN && kept < 3);
            }
        };
        assertThat(caught(game, SECRET, "another view").moves()).hasSize(1);
    }

    @Test
    void aRefusalFromAFieldOfTheGame() {
        var game = new Coin() {
            private int kept = 1;

            @Override
            public Boxes play(Boxes boxes, Move move) {
                Boxes next = super.play(boxes, move);
                kept = next.coin();
                return next;
            }

            @Override
            public Optional<Violation> check(Boxes boxes, Move move) {
                return legalMoves(boxes).contains(move)
                        ? Optional.empty()
                        : Optional.of(Violation.of("no", "try {}", boxes.toMove() == Side.WHITE ? kept : 0));
            }
        };
        assertThat(caught(game, SECRET, "another answer to").moves()).hasSize(3);
    }

    @Test
    void aSampleThatKnowsTheTruth() {
        var game = new Coin() {
            private int kept = 1;

            @Override
            public Boxes play(Boxes boxes, Move move) {
                Boxes next = super.play(boxes, move);
                kept = next.coin();
                return next;
            }

            @Override
            public Boxes sample(Boxes seen, RandomGenerator random) {
                return seen.coin() == UNKNOWN ? seen.withCoin(kept) : seen;
            }
        };
        assertThat(caught(game, SAMPLE, "draws on something else").moves()).hasSize(1);
    }

    @Test
    void aRefusalThatNamesTheSecret() {
        var game = new Coin() {
            @Override
            public Optional<Violation> check(Boxes boxes, Move move) {
                return legalMoves(boxes).contains(move)
                        ? Optional.empty()
                        : Optional.of(Violation.of("no", "the coin is not there but in {}", boxes.coin()));
            }
        };
        assertThat(caught(game, SEEN_MOVES, "on the whole board").moves()).hasSize(3);
    }

    @Test
    void aRefusalThatMarksTheSecret() {
        var game = new Coin() {
            @Override
            public Optional<Violation> check(Boxes boxes, Move move) {
                return legalMoves(boxes).contains(move)
                        ? Optional.empty()
                        : Optional.of(Violation.of("no", "not that").marking(List.of(new Box(boxes.coin()))));
            }
        };
        assertThat(caught(game, SEEN_MOVES, "marking box").moves()).hasSize(3);
    }

    @Test
    void legalMovesThatNeedTheSecret() {
        var game = new Coin() {
            @Override
            public List<Move> legalMoves(Boxes boxes) {
                return super.legalMoves(boxes).stream()
                        .filter(move -> !move.equals(new Box(boxes.coin())))
                        .toList();
            }
        };
        assertThat(caught(game, SEEN_MOVES, "but not on the whole one").moves()).hasSize(2);
    }

    @Test
    void aSecretThatIsKept() {
        passes(new Coin());
    }

    @Test
    void aHintThatIsShown() {
        passes(new Coin() {
            @Override
            Object note(Boxes boxes) {
                return boxes.opened().isEmpty()
                        ? ""
                        : boxes.coin() < boxes.opened().get(0).number();
            }

            @Override
            public View view(Boxes boxes) {
                return super.view(boxes).withCounter("further left", boxes.note());
            }
        });
    }

    @Test
    void aSecretThatIsRevealed() {
        passes(new Coin() {
            @Override
            public Boxes seenBy(Boxes boxes, int seat) {
                return boxes.opened().size() == 2 ? boxes : super.seenBy(boxes, seat);
            }
        });
    }

    @Test
    void aMoveThatTellsAPart() {
        passes(new Coin() {
            @Override
            Object note(Boxes boxes) {
                return boxes.coin() > 2;
            }

            @Override
            public View view(Boxes boxes) {
                return super.view(boxes).withCounter("on the right", boxes.note());
            }

            @Override
            public Move moveSeenBy(Boxes boxes, Move move, int seat) {
                return seat != 0 && move instanceof Box box && boxes.coin() == NOT_YET
                        ? Move.named(box.number() > 2 ? "right" : "left")
                        : move;
            }
        });
    }

    @Test
    void anOpenShuffleOfWhatIsHidden() {
        passes(new Coin() {
            @Override
            public List<Move> legalMoves(Boxes boxes) {
                List<Move> usual = super.legalMoves(boxes);
                return usual.contains(LOCK) ? List.of(LOCK, Move.named("reverse")) : usual;
            }

            @Override
            public Boxes play(Boxes boxes, Move move) {
                return super.play(move.equals(Move.named("reverse")) ? boxes.withCoin(6 - boxes.coin()) : boxes, move);
            }
        });
    }

    @Test
    void aSampleThatAlmostAlwaysGuessesTheSame() {
        passes(new Coin() {
            @Override
            public Boxes sample(Boxes seen, RandomGenerator random) {
                return super.sample(seen, random.nextInt(100) == 0 ? random : new Dice(1));
            }
        });
    }
}
