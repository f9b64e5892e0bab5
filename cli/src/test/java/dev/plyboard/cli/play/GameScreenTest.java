package dev.plyboard.cli.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyInt;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.cli.Cli;
import dev.plyboard.cli.console.Screen;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.testing.CoinBoxes;
import dev.plyboard.testing.Noughts;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GameScreenTest {
    private final ScriptedScreen screen = new ScriptedScreen();

    @TempDir
    Path home;

    @Test
    void theCursorPlacesAndTheFinalBoardStaysInView() {
        screen.keys("enter up enter down left enter up enter down right right enter");
        play("gomoku --size 5 -o connect=3");

        assertThat(screen.last()).contains("Black wins: three in a row", "1. c3", "2. c4", "5. d3", "Game over");
        assertThat(screen.parting()).contains("[X X X]").endsWith("Black wins: three in a row");
    }

    @Test
    void theLargestGoBoardFitsWithClocksThatTick() {
        screen.pause(2000).look().lines("q16").pause(75_000).look().pause(45_000);
        play("go --clock 1m+2x30s");

        assertThat(screen.seen(0))
                .containsSubsequence("19 ", "0:58 +2", "1:00 +2", " 1 ", "A B C", "Black to move [K10]>", "quit");
        assertThat(screen.seen(1)).contains("0:58 +2", "0:15 (2)");
        assertThat(screen.last()).contains("Black wins: White ran out of time");
    }

    @Test
    void deadStonesAreMarkedByCursor() {
        screen.click("[pass]")
                .pause(1000)
                .click("[pass]")
                .look()
                .keys("down enter")
                .look()
                .click("[agree]")
                .pause(1000)
                .click("[agree]");
        play("go --size 5 --moves c3");

        assertThat(screen.seen(0)).contains("Proposed count: B+17.5", "Black to agree");
        assertThat(screen.seen(1)).contains("{X}", "Proposed count: W+7.5");
        assertThat(screen.parting()).contains("White wins");
    }

    @Test
    void targetsAreMarkedUnlessTheyAreEverywhere() {
        play("reversi");
        ScriptedScreen everywhere = new ScriptedScreen().play(Cli.in(home), "go");

        assertThat(screen.last().split("(?<= )o\\b")).hasSize(4 + 1);
        assertThat(everywhere.last()).doesNotContain(" o ");
    }

    @Test
    void aDoubleClickCountsOnce() {
        screen.click("[pass]").click("[pass]");
        play("go --size 5");

        assertThat(screen.last()).contains("White to move");
    }

    @Test
    void rulesThatThrowCostOnlyTheirMove() {
        screen.lines("2", "2").click("[1]").click("[2]");
        Cli.Result result = screen.run(onTerminal().offering(new Tally()), "tally");

        assertThat(result.err()).contains("four is unlucky");
        assertThat(screen.parting()).endsWith("Green wins: reached five");
    }

    @Test
    void checkersArePickedAndNumberedInPairs() {
        screen.click("11 ")
                .look()
                .click("15")
                .lines("22-18")
                .pause(1000)
                .click("15 ")
                .click("22")
                .lines("history")
                .look()
                .lines("goto 1");
        play("checkers");

        assertThat(screen.seen(0)).contains("[take back]");
        assertThat(screen.seen(1)).containsPattern("1\\. 11-15 +22-18").contains("2. 15x22", "1. 11-15 22-18 2. 15x22");
        assertThat(screen.last()).contains("Move 1: Black 11-15 (the line goes on to move 2)", "Looking back");
    }

    @Test
    void aListThatBeginsWithAnAnswerLeavesAGap() {
        screen.lines("22-18", "15x22");
        play("checkers --position W:W21,22:B1,15");

        assertThat(screen.last()).containsPattern("1\\. \\.\\.\\. +22-18").contains("2. 15x22");
    }

    @Test
    void clicksThatAreNoMoveAreExplainedByTheRules() {
        screen.click(" 9 ").click("13");
        screen.run(onTerminal(), "checkers --moves", "11-15 22-18");

        assertThat(screen.last()).contains("[must-capture]");
    }

    @Test
    void movesThatShareTheirCellsBecomeButtons() {
        screen.keys("enter up enter").look().keys("right enter");
        screen.run(onTerminal(), "chess --position", "8/4P3/8/8/8/8/k6p/7K w - - 0 1");

        assertThat(screen.seen(0)).contains("[e7e8q]", "[e7e8n]");
        assertThat(screen.last()).contains("1. e7e8r");
    }

    @Test
    void aMoveInPartsCanBeTakenBackBeforeItIsWhole() {
        screen.look()
                .keys("enter tab enter")
                .look()
                .keys("escape")
                .look()
                .keys("tab enter tab enter tab enter tab enter");
        play("backgammon --seed 1");

        assertThat(board(screen.seen(1))).isNotEqualTo(board(screen.seen(0)));
        assertThat(screen.seen(1)).contains("[take back]").doesNotContain("Move 2");
        assertThat(board(screen.seen(2))).isEqualTo(board(screen.seen(0)));
        assertThat(screen.last()).contains("Move 2:");
    }

    @Test
    void aDrawIsOfferedAndAnswered() {
        screen.keys("f5").look().click("[decline]").look().keys("f5 enter");
        play("gomoku");

        assertThat(screen.seen(0)).contains("Black offers a draw", "[accept]");
        assertThat(screen.seen(1)).contains("declined", "Black to move").doesNotContain("[accept]");
        assertThat(screen.parting()).contains("Draw");
    }

    @Test
    void resigningByKeyAsksFirst() {
        screen.keys("f6 escape enter").look().click("F6").click("[yes]");
        play("gomoku");

        assertThat(screen.seen(0)).contains("1. h8", "White to move");
        assertThat(screen.parting()).endsWith("Black wins: White resigned");
    }

    @Test
    void theBoardFlipsAndTheListLooksBack() {
        screen.keys("f4").lines("a1", "b2", "c3").click("1. a1").look().keys("end");
        play("gomoku --size 5");

        assertThat(screen.seen(0)).contains("e d c b a", "Looking back", "3. c3");
        assertThat(screen.last()).doesNotContain("Looking back");
    }

    @Test
    void whileAProgramThinksItsClockRunsWordsWorkAndAMoveWaits() {
        CountDownLatch decided = new CountDownLatch(1);
        Players players = mock();
        Player<Board, Move> slow = mock();
        when(slow.mayHang()).thenReturn(true);
        when(slow.think(any(), any())).thenAnswer(call -> {
            decided.await();
            return Analysis.of(
                    call.<Node<Board, Move>>getArgument(0).legalMoves().get(0));
        });
        when(players.<Board, Move>create(any(), any(), anyLong())).thenReturn(slow);
        screen.lines("h8")
                .pause(3000)
                .look()
                .lines("undo", "g7", "h9")
                .look()
                .then(decided::countDown)
                .await("3. h9");
        screen.play(Cli.in(home).with(Players.class, players), "gomoku --white computer --clock 1m");

        assertThat(screen.seen(0)).contains("White is thinking", "0:57");
        assertThat(screen.seen(1))
                .contains("1. g7", "White is thinking; then h9")
                .doesNotContain("2. ");
        assertThat(screen.last()).contains("1. g7", "3. h9").doesNotContain("1. h8");
    }

    @Test
    void whileAHintIsSoughtTheClockRunsAndAMoveDropsIt() {
        Semaphore answers = new Semaphore(0);
        Players players = mock();
        Player<Board, Move> slow = mock();
        when(slow.mayHang()).thenReturn(true);
        when(slow.analyse(any(), anyInt())).thenAnswer(call -> {
            answers.acquire();
            return Analysis.of(
                    call.<Node<Board, Move>>getArgument(0).legalMoves().get(0));
        });
        when(players.<Board, Move>create(any(), any(), anyLong())).thenReturn(slow);
        screen.keys("f2 up")
                .pause(3000)
                .look()
                .lines("a3")
                .look()
                .keys("f2")
                .then(() -> answers.release(2))
                .await("Hint:");

        screen.play(Cli.in(home).with(Players.class, players), "tic-tac-toe --clock 1m");

        assertThat(screen.seen(0)).contains("Looking for a hint", "0:57", "[b3]");
        assertThat(screen.seen(1)).contains("O to move").doesNotContain("Looking for");
        assertThat(screen.last()).contains("Hint: ").doesNotContain("Hint: a3", "Looking for");
    }

    @Test
    void anEstimateOrItsRefusalComesWhenItIsReady() {
        screen.lines("estimate").await("expected lead");
        ScriptedScreen without = new ScriptedScreen().lines("estimate").await("Cannot");

        play("go --size 5");
        without.play(Cli.in(home), "gomoku");

        assertThat(screen.last()).contains("expected lead");
        assertThat(without.last()).contains("Cannot do that: this game has no score to estimate");
    }

    @Test
    void anAnswerComesThoughTheWordsForTheWaitHaveNoRoom() {
        screen.resize(24, 9).lines("why b2").look().await("is legal");

        play("tic-tac-toe");

        assertThat(screen.seen(0)).doesNotContain("Esc closes");
        assertThat(screen.last()).contains("is legal");
    }

    @Test
    void whileTheRulesAreAskedWhyTheClockRuns() {
        Semaphore answers = new Semaphore(0);
        class Slow extends Noughts {
            @Override
            public GridBoard play(GridBoard board, Point move) {
                answers.acquireUninterruptibly();
                answers.release();
                return super.play(board, move);
            }
        }
        screen.lines("why b2").pause(3000).look().then(answers::release).await("is legal");

        screen.play(Cli.in(home).offering(new Slow()), "slow --clock 1m");

        assertThat(screen.seen(0)).contains("Asking the rules", "0:57");
        assertThat(screen.last()).contains("b2 is legal");
    }

    @Test
    void whileTheComputerCountsKeysWorkAndEscapeTakesTheAgreementBack() {
        Semaphore answers = new Semaphore(0);
        Players players = mock();
        Player<Board, Move> slow = mock();
        when(slow.deadPieces(any())).thenAnswer(call -> {
            answers.acquire();
            return Optional.empty();
        });
        when(players.<Board, Move>create(any(), any(), anyLong())).thenReturn(slow);
        screen.lines("agree")
                .look()
                .keys("escape")
                .look()
                .lines("agree")
                .then(() -> answers.release(2))
                .await("Game over");

        screen.run(
                Cli.in(home).with(Players.class, players).on(new Screen(true, false, false, true)),
                "go --size 5 --white computer --moves",
                "pass pass");

        assertThat(screen.seen(0)).contains("The computer is counting");
        assertThat(screen.seen(1)).contains("Black to agree").doesNotContain("is counting");
        assertThat(screen.last()).contains("White wins", "Game over");
    }

    @Test
    void thePromptNamesACellOnlyAsMovesDo() {
        play("backgammon --seed 1");

        assertThat(screen.last()).contains(" to move>");
        assertThat(new ScriptedScreen().play(Cli.in(home), "checkers").last()).containsPattern("to move \\[\\d+]>");
    }

    @Test
    void theDevicePassesWithNoTraceOfASecret() {
        screen.keys("enter left left enter")
                .lines("lock")
                .look()
                .keys("enter")
                .look()
                .keys("enter")
                .look();
        screen.play(Cli.in(home).offering(new CoinBoxes()), "coin-boxes");

        assertThat(screen.seen(0)).contains("$", "box1", "pass the device to White");
        assertThat(screen.seen(1)).contains("Pass the device to White");
        assertThat(screen.seen(1) + screen.seen(2) + screen.parting()).doesNotContain("$", "box1");
    }

    @Test
    void whoeverLeavesInTheMiddleLeavesNoSecret() {
        screen.lines("box3");
        screen.play(Cli.in(home).offering(new CoinBoxes()), "coin-boxes --white random");

        assertThat(screen.last()).contains("$");
        assertThat(screen.parting()).contains("--resume").doesNotContain("$");
    }

    @Test
    void aLongAnswerScrollsAndWrapsAtWordsAfterAResize() {
        screen.keys("f1")
                .look()
                .resize(40, 12)
                .keys("end")
                .look()
                .keys("escape")
                .resize(2, 2)
                .resize(1, 1)
                .resize(50, 14)
                .keys("up up up up up up up up up");
        play("go");

        assertThat(screen.seen(0)).contains("Arrows move", "Esc closes").doesNotContain("/quit");
        assertThat(screen.seen(1)).contains("Where a word is also a move, put a slash\nbefore it: /quit.");
        assertThat(screen.last()).startsWith("19 ").contains("[K19]>");
    }

    @Test
    void usersTextCannotSteerTheTerminal() {
        screen.lines("h8").letters("comment \u202e\033[2J").look().keys("enter").look();
        play("gomoku --name 1=\033]0;x\007");

        assertThat(screen.seen(0) + screen.seen(1))
                .contains("\\u001b]0;x", "Comment: \\u202e")
                .doesNotContain("\033", "\007", "\u202e");
    }

    @Test
    void tabCompletes() {
        screen.letters("resi").keys("tab enter");
        play("gomoku");

        assertThat(screen.last()).contains("Black resigned");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--plain", "--theme classic"})
    void theDialogueStaysForThoseWhoAskForIt(String flag) {
        Prompt prompt = mock();

        assertThat(screen.run(onTerminal().with(Prompt.class, prompt), "gomoku " + flag)
                        .out())
                .contains("Type a move, or 'help'.");
        assertThat(screen.last()).isEmpty();
    }

    @Test
    void theMenuPreviewsAndSetsAGameUp() {
        screen.letters("go")
                .look()
                .keys("enter right down")
                .letters("99")
                .keys("enter")
                .look()
                .keys("backspace down right right down right right right down right")
                .look()
                .keys("enter");
        play("");

        assertThat(screen.seen(0)).contains("Surround more", "A B C D", " X ", " O ");
        assertThat(screen.seen(1)).contains("size must be");
        assertThat(screen.seen(2)).containsPattern("Handicap +< 2").containsPattern("Opponent +< human");
        assertThat(screen.last())
                .contains("Go japanese", "5:00", "White to move")
                .doesNotContain("10 ");
    }

    @Test
    void theMenuSeatsTheComputerAndThenResumesItsGame() {
        screen.letters("tic").keys("enter down down left left down right enter").await("O to move");
        play("");
        ScriptedScreen later = new ScriptedScreen().look().keys("enter").play(Cli.in(home), "");

        assertThat(later.seen(0)).contains("Resume", "tic-tac-toe (standard) at move 1");
        assertThat(later.last()).contains("computer:level=1", "O to move");
    }

    /** What is left of the panel, with the marks of the targets taken out. */
    private static List<String> board(String frame) {
        return frame.lines()
                .limit(12)
                .map(row -> row.substring(0, Math.min(row.length(), 40))
                        .replaceAll("[^XO]", " ")
                        .stripTrailing())
                .toList();
    }

    private Cli onTerminal() {
        return Cli.in(home).on(new Screen(true, false, false, true));
    }

    private void play(String arguments) {
        screen.play(Cli.in(home), arguments);
    }
}
