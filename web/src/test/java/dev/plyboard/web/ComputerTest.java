package dev.plyboard.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.ArgumentMatchers.anyLong;
import static org.mockito.ArgumentMatchers.eq;
import static org.mockito.Mockito.doAnswer;
import static org.mockito.Mockito.doReturn;
import static org.mockito.Mockito.verify;

import com.fasterxml.jackson.databind.JsonNode;
import dev.plyboard.api.grid.GridBoard;
import dev.plyboard.api.grid.Point;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.player.RandomPlayer;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.tree.Watchdog;
import dev.plyboard.web.http.Limits;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;

class ComputerTest extends ServerFixture {
    private static final String AGAINST_COMPUTER = THREE + ",'seats':[{'kind':'me'},{'kind':'computer','level':2}]";

    private final Semaphore begun = new Semaphore(0);
    private final CountDownLatch released = new CountDownLatch(1);

    @Test
    void theComputerAnswersAndAnUndoTakesBackBothMoves() throws InterruptedException {
        Sat game = alone(AGAINST_COMPUTER);
        var pushed = watch(game.id());
        game.black().play(game.id(), "a1");
        await(pushed, state -> state.at("/position/ply").asInt() == 2);
        verify(players).create(any(), eq("computer:level=2"), anyLong());
        assertThat(moves(game.black().act(game.id(), "undo", "").json())).isEmpty();
    }

    @Test
    void aClientCannotDescribeAPlayer() {
        assertThat(seat("{'kind':'engine:gnugo'}")).startsWith("400 unknown kind of seat");
        assertThat(seat("{'kind':'computer','level':'3,threads=9'}"))
                .isEqualTo("400 the field 'seats.level' is malformed");
        assertThat(seat("{'kind':'computer','level':9}")).isEqualTo("400 a level runs from 1 to 8, not 9");
    }

    @Test
    void anAnswerToAMoveThatWasUndoneIsDropped() throws InterruptedException {
        neverHurry();
        thinkUntilReleased();
        Sat game = alone(AGAINST_COMPUTER);
        var pushed = watch(game.id());
        game.black().play(game.id(), "a1");
        begun.acquire();
        game.black().act(game.id(), "undo", "").json();
        game.black().play(game.id(), "a4");
        released.countDown();
        assertThat(moves(await(pushed, state -> state.at("/position/ply").asInt() == 2)))
                .isEqualTo("a4 b4");
    }

    @Test
    void thinkingIsCutShortAtTheLimit() throws InterruptedException {
        limits = new Limits(1000, 10, 100, 10, 10, 20, 1);
        restart();
        thinkUntilReleased();
        Sat game = alone(AGAINST_COMPUTER);
        var pushed = watch(game.id());
        game.black().play(game.id(), "a1");
        assertThat(moves(await(pushed, state -> state.at("/position/ply").asInt() == 2)))
                .isEqualTo("a1 a4");
    }

    @Test
    void tooManyQuestionsAreRefusedWhileOtherGamesGoOn() throws InterruptedException {
        neverHurry();
        thinkUntilReleased();
        Sat game = alone(THREE);
        String advice = advicePath(game);
        var thinking = ask(advice);
        begun.acquire();
        var second = ask(advice);
        var third = ask(advice);
        assertThat(CompletableFuture.anyOf(second, third).join()).isEqualTo(429);
        assertThat(moves(game.black().play(game.id(), "a1 b2"))).isEqualTo("a1 b2");
        released.countDown();
        assertThat(thinking.join()).isEqualTo(200);
        assertThat(second.join() + third.join()).isEqualTo(200 + 429);
    }

    @Test
    void adviceFindsTheWinButIsDeniedToRivals() {
        neverHurry();
        doAnswer(call -> new Players().create(call.getArgument(0), "computer:nodes=500", 1))
                .when(players)
                .create(any(), eq("computer:time=150"), anyLong());
        Sat game = alone("'start':{'game':'three','position':'O..O/..../..../XX.. b'}");
        JsonNode advice = stranger.post(advicePath(game) + "?quick=true", "").json();
        assertThat(advice.at("/candidates/0/move/text").asText()).isEqualTo("c1");
        assertThat(stranger.post(advicePath(friends(THREE)), "").status()).isEqualTo(403);
    }

    @Test
    void anEstimateIsDeniedToRivalsAndNeedsAGameWithAScore() {
        assertThat(stranger.get(advicePath(friends(THREE)).replace("/advice", "/estimate"))
                        .status())
                .isEqualTo(403);
        assertThat(stranger.get(advicePath(alone(THREE)).replace("/advice", "/estimate"))
                        .refusal())
                .contains("no score to estimate");
    }

    @Test
    void adviceHasNoChanceIfThePlayerGivesNone() {
        doReturn(new RandomPlayer<>(1)).when(players).create(any(), any(), anyLong());
        JsonNode advice = stranger.post(advicePath(alone(THREE)), "").json();
        assertThat(advice.path("candidates")).hasSize(1);
        assertThat(advice.findValues("chance")).isEmpty();
    }

    @Test
    void aComputerThatFailsSaysSo() throws InterruptedException {
        Player<GridBoard, Point> broken = (node, clock) -> {
            throw new PlayerFailedException("a fault that the test asked for");
        };
        doReturn(broken).when(players).create(any(), any(), anyLong());
        Sat game = alone(AGAINST_COMPUTER);
        var pushed = watch(game.id());
        game.black().play(game.id(), "a1");
        assertThat(moves(await(pushed, state -> state.has("trouble")))).isEqualTo("a1");
    }

    private void neverHurry() {
        limits = new Limits(1000, 10, 100, 10, 10, 600_000, 1);
        restart();
    }

    private String seat(String json) {
        return stranger.post("/api/games", "{" + THREE + ",'seats':[{'kind':'me'}," + json + "]}")
                .refusal();
    }

    private String advicePath(Sat game) {
        return "/api/games/" + game.id() + "/nodes/"
                + stranger.state(game.id()).at("/line/0/id").asText() + "/advice";
    }

    private CompletableFuture<Integer> ask(String path) {
        return CompletableFuture.supplyAsync(() -> stranger.post(path, "").status(), job -> new Thread(job).start());
    }

    /** Swaps in a player that takes the first empty point, but not before it is released or hurried. */
    private void thinkUntilReleased() {
        Player<GridBoard, Point> slow = (node, clock) -> {
            begun.release();
            try {
                released.await();
            } catch (InterruptedException hurried) {
                Thread.currentThread().interrupt();
            }
            return Analysis.of(node.legalMoves().get(0));
        };
        doReturn(slow).when(players).create(any(), any(), anyLong());
    }

    @Test
    void theComputersClockStandsStillWhileItWaitsItsTurn() throws InterruptedException {
        limits = new Limits(1000, 10, 100, 10, 10, 600_000, 1);
        restart();
        thinkUntilReleased();
        for (int thread = 0; thread < 3; thread++) {
            Sat other = alone(AGAINST_COMPUTER);
            other.black().play(other.id(), "a1");
        }
        Sat game = alone(AGAINST_COMPUTER + ",'clock':'1m'");
        var pushed = watch(game.id());
        game.black().play(game.id(), "a1");
        pass(120);
        assertThat(outcome(stranger.state(game.id()))).isEmpty();
        released.countDown();
        assertThat(await(pushed, state -> state.at("/position/ply").asInt() == 2)
                        .at("/seats/1/clock/main")
                        .asInt())
                .isEqualTo(60_000);
    }

    @Test
    void aGameBetweenFriendsCannotBeCopiedForHintsUntilItIsOver() {
        Sat game = friends(THREE);
        String copy = "{'copyOf':'" + game.id() + "'}";
        assertThat(game.black().post("/api/reviews", copy).status()).isEqualTo(403);
        game.black().act(game.id(), "resign", "").json();
        assertThat(game.black().post("/api/reviews", copy).status()).isEqualTo(201);
    }

    @Test
    void aThoughtThatNeverEndsStopsItsGameAndNoOther() throws InterruptedException {
        watchdog = new Watchdog(Duration.ofMillis(200));
        restart();
        Semaphore never = new Semaphore(0);
        Player<GridBoard, Point> stuck = (node, clock) -> {
            never.acquireUninterruptibly();
            return null;
        };
        doReturn(stuck).when(players).create(any(), any(), anyLong());
        Sat game = alone(THREE + ",'seats':[{'kind':'computer'},{'kind':'me'}]");

        JsonNode end = await(watch(game.id()), state -> state.has("trouble"));

        assertThat(end.path("phase").asText()).isEqualTo("over");
        assertThat(end.path("trouble").asText()).startsWith("the rules of three never answered");
        assertThat(stranger.state(game.id()).path("phase").asText()).isEqualTo("over");
        assertThat(stranger.state(alone(THREE).id()).path("phase").asText()).isEqualTo("playing");
        never.release();
    }
}
