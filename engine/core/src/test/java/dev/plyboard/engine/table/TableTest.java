package dev.plyboard.engine.table;

import static dev.plyboard.engine.table.Seat.Kind.COMPUTER;
import static dev.plyboard.engine.table.Seat.Kind.PERSON;
import static dev.plyboard.engine.table.Steps.STEP;
import static dev.plyboard.engine.table.Steps.Stone.BLACKS;
import static dev.plyboard.engine.table.Steps.Stone.WHITES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.plyboard.api.Cell;
import dev.plyboard.api.Move;
import dev.plyboard.api.Pass;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Step;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The ways in which a game ends, and what each policy changes. */
class TableTest {
    private static final List<Integer> FIRST = List.of(0);
    private static final List<Integer> SECOND = List.of(1);
    private static final List<Integer> BOTH = List.of(0, 1);
    private static final Map<Integer, Set<Cell>> AS_ESTIMATED = Map.of(1, Set.of(WHITES));

    private Table<Steps.Track, Move> table;

    @Test
    void oneOfThreeWhoResignsLosesAndNobodyDraws() {
        sit(new Steps(3, false), Policy.RIVALS, PERSON, PERSON, PERSON);
        table.resign(SECOND);
        assertThat(result()).isEqualTo("Blue loses: Blue resigned");
    }

    @Test
    void theGameMayLetTheOthersPlayOnUntilOneIsLeft() {
        sit(new Steps(3, true), Policy.RIVALS, PERSON, PERSON, PERSON);
        table.resign(FIRST);
        play(STEP, STEP);
        assertThat(table.current().seatToMove()).isEqualTo(1);
        assertThat(PositionText.read(table.game(), Choice.DEFAULTS, PositionText.write(table.current()))
                        .root()
                        .lineEnd()
                        .seatToMove())
                .isEqualTo(1);
        assertThatThrownBy(() -> table.resign(FIRST)).hasMessage("you have left the game");
        table.resign(SECOND);
        assertThat(result()).isEqualTo("Green wins: Blue resigned (1. Green, 2. Blue, 3. Red)");
    }

    @Test
    void whoeverHasLeftHasNoShareInADraw() {
        sit(new Steps(3, true), Policy.RIVALS, PERSON, PERSON, PERSON);
        table.resign(FIRST);
        table.offerDraw(SECOND);
        table.accept(List.of(2));
        assertThat(result()).isEqualTo("Red loses: the others agreed to a draw");
    }

    @Test
    void betweenComputersARefusalToAgreeWinsNothing() {
        for (Set<Cell> claim :
                List.<Set<Cell>>of(Set.of(), Set.of(BLACKS), Set.of(BLACKS, WHITES), Set.of(new Point(0, 0)))) {
            count(Policy.ofMatch(100), COMPUTER, COMPUTER);
            table.agree(BOTH, Map.of(0, Set.of(WHITES), 1, claim));
            assertThat(result()).as("White claims " + claim).isEqualTo("Black wins: more points (1 to 0.5)");
        }
    }

    @Test
    void norDoesAClaimThatTheOtherHasNoOpinionOf() {
        count(Policy.ofMatch(100), COMPUTER, COMPUTER);
        table.agree(BOTH, Map.of(1, Set.of(BLACKS)));
        assertThat(result()).startsWith("Black wins");
    }

    @Test
    void whatBothComputersListOutranksTheEstimate() {
        count(Policy.ofMatch(100), COMPUTER, COMPUTER);
        table.agree(BOTH, Map.of(0, Set.of(BLACKS), 1, Set.of(BLACKS)));
        assertThat(result()).isEqualTo("White wins: more points (1.5 to 0)");
    }

    @Test
    void theComputerDisputesAFalseCountHoweverOftenItIsAgreed() {
        count(Policy.CASUAL, COMPUTER, PERSON);
        table.toggle(SECOND, List.of(BLACKS));
        for (int again = 0; again < 3; again++) {
            table.agree(SECOND, Map.of(0, Set.of(WHITES)));
            assertThat(table.agreement().flatMap(Agreement::objection))
                    .contains(new Agreement.Objection(0, Set.of(WHITES)));
        }
        table.toggle(SECOND, List.of(BLACKS));
        table.agree(SECOND, Map.of(0, Set.of(WHITES)));
        assertThat(result()).startsWith("Black wins");
    }

    @Test
    void afterPlayWasResumedItYieldsOnlyWhatItFailedToCapture() {
        count(Policy.CASUAL, COMPUTER, PERSON);
        table.resume(SECOND);
        play(Pass.PASS, Pass.PASS);
        table.toggle(SECOND, List.of(BLACKS, WHITES));
        table.agree(SECOND, Map.of(0, Set.of(WHITES)));
        assertThat(table.phase()).isEqualTo(Phase.COUNTING);
        table.toggle(SECOND, List.of(BLACKS));
        table.agree(SECOND, Map.of(0, Set.of(WHITES)));
        assertThat(result()).isEqualTo("White wins: more points (0.5 to 0)");
    }

    @Test
    void inPracticeItObjectsOnceAndThenGivesWay() {
        count(Policy.PRACTICE, PERSON, COMPUTER);
        table.toggle(FIRST, List.of(WHITES));
        table.agree(FIRST, AS_ESTIMATED);
        assertThat(table.phase()).isEqualTo(Phase.COUNTING);
        table.agree(FIRST, AS_ESTIMATED);
        assertThat(table.phase()).isEqualTo(Phase.OVER);
    }

    @Test
    void aComputerPaysForThinkingAndNotForWaiting() {
        sit(Policy.CASUAL, PERSON, COMPUTER);
        play(STEP);
        assertThat(table.elapse(3_600_000)).isFalse();
        table.answer(2000, Optional.of(STEP), false);
        assertThat(table.seats().get(1).clock()).hasToString("59s+1s");
        play(STEP);
        table.answer(59_000, Optional.of(STEP), false);
        assertThat(result()).isEqualTo("Black wins: White ran out of time");
    }

    @Test
    void aComputerThatBreaksARuleForfeits() {
        sit(Policy.ofMatch(100), COMPUTER, COMPUTER);
        table.answer(0, Optional.of(Move.named("leap")), false);
        assertThat(result()).startsWith("White wins: Black forfeited: it played an illegal move");
    }

    @Test
    void aComputerTakesADrawOnlyIfItSaidItWould() {
        sit(Policy.CASUAL, COMPUTER, PERSON);
        assertThatThrownBy(() -> table.offerDraw(SECOND)).hasMessage("the computer declines the draw");
        table.answer(0, Optional.of(STEP), true);
        table.offerDraw(SECOND);
        assertThat(result()).isEqualTo("Draw: by agreement");
    }

    @Test
    void lookingAtAnEarlierPositionChangesNoTable() {
        sit(Policy.PRACTICE, PERSON, PERSON);
        play(STEP, STEP);
        table.resign(FIRST);
        assertThat(table.at(table.current().tree().root()).phase()).isEqualTo(Phase.PLAYING);
        assertThat(table.phase()).isEqualTo(Phase.OVER);
        assertThat(table.current().tree().root().lineEnd()).isSameAs(table.current());
    }

    @Test
    void rivalsGetHintsOnlyOnceTheGameIsOver() {
        count(Policy.RIVALS, PERSON, PERSON);
        assertThat(Policy.RIVALS.allowsHintsAt(table.current())).isFalse();
        table.agree(BOTH, Map.of());
        assertThat(Policy.RIVALS.allowsHintsAt(table.current())).isTrue();
    }

    @Test
    void aGameThatIsAbandonedHasNoResultAndTakesNoCommand() {
        sit(Policy.PRACTICE, PERSON, PERSON);
        play(STEP);
        table.abandon("its rules loop");
        assertThat(table.failure()).contains("its rules loop");
        assertThat(table.current().result()).isEmpty();
        assertThatThrownBy(() -> play(STEP)).hasMessage("the game is over");
        assertThatThrownBy(() -> table.undo(BOTH)).isInstanceOf(RefusedException.class);
    }

    @Test
    void aGameThatIsTooLongIsDrawn() {
        sit(Policy.ofMatch(2), COMPUTER, COMPUTER);
        play(STEP, STEP);
        assertThat(table.current().step()).isInstanceOf(Step.AgreedDraw.class);
    }

    @Test
    void inPracticeUndoGivesTheTimeBackAndKeepsTheLine() {
        sit(Policy.PRACTICE, PERSON, PERSON);
        table.elapse(10_000);
        play(STEP);
        table.undo(BOTH);
        assertThat(table.untilFlag()).contains(60_000L);
        table.redo(BOTH);
        assertThat(table.seats().get(0).clock()).hasToString("51s+1s");
        assertThatThrownBy(() -> table.redo(BOTH)).hasMessage("there is nothing to redo");
        table.undo(BOTH);
        play(STEP);
        table.undo(BOTH);
        play(Pass.PASS);
        assertThat(table.current().tree().root().children())
                .extracting(child -> child.step().asMove().orElseThrow())
                .containsExactly(Pass.PASS, STEP);
    }

    @Test
    void undoStepsOverNodesThatOnlyHoldNotes() {
        sit(Policy.PRACTICE, PERSON, PERSON);
        table = table.at(table.current().play(STEP).after(new Step.Remark<>()));
        table.undo(BOTH);
        assertThat(table.current()).isSameAs(table.current().tree().root());
    }

    private void sit(Policy policy, Seat.Kind... kinds) {
        sit(new Steps(2, false), policy, kinds);
    }

    private void sit(Steps game, Policy policy, Seat.Kind... kinds) {
        table = new Table<>(
                new GameTree<>(game).root(),
                policy,
                Stream.of(kinds)
                        .map(kind -> new Seat(kind, null, Clock.read("1m+1s")))
                        .toList(),
                Rolls.NONE);
    }

    private void count(Policy policy, Seat.Kind... kinds) {
        sit(policy, kinds);
        play(Pass.PASS, Pass.PASS);
    }

    private void play(Move... moves) {
        for (Move move : moves) {
            table.play(List.of(table.current().seatToMove()), move);
        }
    }

    private String result() {
        assertThat(table.phase()).isEqualTo(Phase.OVER);
        return new Narrator<>(table.game()).announce(table.current().result().orElseThrow());
    }
}
