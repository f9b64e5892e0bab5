package dev.plyboard.engine.table;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Move;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.testing.CoinBoxes;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SecretsTest {
    private static final List<Integer> BOTH = List.of(0, 1);

    @Test
    void twoGamesThatDifferInASecretLookAlikeToTheOthers() {
        var one = after("box1", "lock", "box5");
        var other = after("box2", "lock", "box5");
        for (int seat : List.of(1, Hidden.SPECTATOR)) {
            assertThat(everythingIn(one.seenBy(seat))).isEqualTo(everythingIn(other.seenBy(seat)));
        }
        assertThat(everythingIn(one.seenBy(0))).isNotEqualTo(everythingIn(other.seenBy(0)));
        assertThat(PositionText.write(one.seenBy(1))).isEqualTo("start ? lock box5");
    }

    @Test
    void onlyTheSeatToMoveIsToldOfMoves() {
        var table = after("box1", "lock");
        assertThat(table.seenBy(1).legalMoves()).hasSize(5);
        assertThat(table.seenBy(0).legalMoves()).isEmpty();
        assertThat(table.seenBy(Hidden.SPECTATOR).allowedMoves()).isEmpty();
        assertThatThrownBy(() -> table.seenBy(0).play("box1")).hasMessageContaining("only the seat to move");
    }

    @Test
    void aViewCannotBePlayedOnOrTurnedIntoAnother() {
        var seen = after("box1", "lock").seenBy(1);
        assertThatThrownBy(() -> seen.play("box1")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(() -> seen.seenBy(0)).isInstanceOf(BadInputException.class);
    }

    @Test
    void aPositionThatLeavesASecretOutIsAViewAndNoStart() {
        var whole = after("box1", "lock").current();
        var start = new GameTree<>(whole.game(), whole.seenBy(1).board()).root();
        assertThat(start.tree().viewer()).hasValue(1);
        assertThat(start.legalMoves()).hasSize(5);
        assertThatThrownBy(() -> start.play("box1")).isInstanceOf(BadInputException.class);
        assertThatThrownBy(start::requireSetUp).hasMessageContaining("leaves secrets out");
        assertThatThrownBy(() -> whole.setUp(start.board())).hasMessageContaining("leaves secrets out");
    }

    @Test
    void aWholePositionIsAStartEvenIfASeatSeesAllOfIt() {
        for (var node : after("box1", "lock", "box5").current().path()) {
            assertThat(new GameTree<>(node.game(), node.board()).viewer()).isEmpty();
        }
    }

    @Test
    void commentsAndTagsStayBehind() {
        var table = after("box1");
        table.current().setNotes(Notes.NONE.withComment("it is in the first"));
        table.current().tree().tags().put("event", "it is in the first");
        assertThat(everythingIn(table.seenBy(1)).toString())
                .doesNotContain("first")
                .contains("seen-by=White");
    }

    @Test
    void aFinishedGameShowsAllOfItsPast() {
        var table = after("box1", "lock", "box5");
        var hiding = table.current().path().get(1);
        assertThat(table.at(hiding).seenBy(1).isPartial()).isTrue();
        table.resign(List.of(1));
        assertThat(table.seenBy(Hidden.SPECTATOR)).isSameAs(table.current());
        assertThat(table.at(hiding).seenBy(1)).isSameAs(hiding);
    }

    @Test
    void onlyWhatNobodyHasSeenCanBeTakenBack() {
        var table = after("box1");
        table.undo(BOTH);
        assertThat(table.current().ply()).isZero();
        for (var told : List.of(after("box1", "lock"), after("box1", "lock", "box5"), after("box1", "lock", "box1"))) {
            assertThatThrownBy(() -> told.undo(BOTH)).hasMessageContaining("cannot be taken back");
        }
    }

    @Test
    void lookingBackGivesNoSecondTry() {
        var table = after("box1", "lock", "box5");
        var earlier = table.at(table.current().parent().orElseThrow());
        assertThatThrownBy(() -> earlier.play(BOTH, new CoinBoxes.Box(1))).hasMessageContaining("latest position");
        assertThatThrownBy(() -> earlier.resign(BOTH)).hasMessageContaining("latest position");
        assertThatThrownBy(earlier::goOn).hasMessageContaining("latest position");
    }

    @Test
    void aComputerTakesNoDrawSinceItsAnswerWouldTell() {
        var seats = List.of(new Seat(Seat.Kind.COMPUTER, null, null), new Seat(Seat.Kind.PERSON, null, null));
        var table = new Table<>(new GameTree<>(new CoinBoxes()).root().play("box3"), Policy.CASUAL, seats, Rolls.NONE);
        table.answer(0, Optional.of(CoinBoxes.LOCK), true);

        assertThatThrownBy(() -> table.offerDraw(List.of(1))).hasMessage("the computer declines the draw");
    }

    @Test
    void rulesThatThrowDoNotTellThePosition() {
        var broken = new CoinBoxes() {
            @Override
            public Boxes play(Boxes boxes, Move move) {
                if (move.equals(LOCK)) {
                    throw new IllegalStateException("no key");
                }
                return super.play(boxes, move);
            }
        };
        assertThatThrownBy(() -> new GameTree<>(broken).root().play("box3").play("lock"))
                .hasMessageContaining("no key")
                .hasMessageNotContaining("box3");
    }

    private static List<Object> everythingIn(Node<CoinBoxes.Boxes, Move> seen) {
        return List.of(
                seen.tree().tags(),
                seen.tree().root().lineEnd().path().stream()
                        .map(node -> List.of(
                                node.board(),
                                node.step(),
                                node.notes(),
                                node.allowedMoves(),
                                Scene.of(node).view()))
                        .toList());
    }

    private static Table<CoinBoxes.Boxes, Move> after(String... moves) {
        var table = new Table<>(
                new GameTree<>(new CoinBoxes()).root(),
                Policy.PRACTICE,
                Collections.nCopies(2, new Seat(Seat.Kind.PERSON, null, null)),
                Rolls.NONE);
        for (String move : moves) {
            table.play(BOTH, table.current().read(move, table.game().notation()));
        }
        return table;
    }
}
