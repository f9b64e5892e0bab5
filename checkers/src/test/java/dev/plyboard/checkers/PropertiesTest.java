package dev.plyboard.checkers;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Prisoners;
import dev.plyboard.api.Side;
import dev.plyboard.api.Variant;
import dev.plyboard.api.cursor.Dice;
import dev.plyboard.api.cursor.MoveList;
import dev.plyboard.api.grid.Direction;
import dev.plyboard.api.grid.Grid;
import dev.plyboard.api.grid.Point;
import dev.plyboard.checkers.cursor.Goal;
import dev.plyboard.checkers.rules.Captures;
import dev.plyboard.checkers.rules.Checker;
import dev.plyboard.checkers.rules.CheckersBoard;
import dev.plyboard.checkers.rules.CheckersMove;
import dev.plyboard.checkers.rules.KingSteps;
import dev.plyboard.engine.cursor.RulesCursor;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.PropertyDefaults;
import net.jqwik.api.Provide;

/** What holds in every variant, on positions from random games and on pieces scattered at random. */
@PropertyDefaults(tries = 250)
class PropertiesTest {
    @Provide
    Arbitrary<Situation> situations() {
        var variants = Arbitraries.of(new Checkers().variants()).map(Variant::id);
        return Combinators.combine(variants, Arbitraries.longs())
                .as(PropertiesTest::situation)
                .filter(now -> now.outcome().isEmpty());
    }

    private static Situation situation(String variant, long seed) {
        var dice = new Dice(seed);
        var now = dice.below(4) == 0
                ? Situation.opening(variant)
                : scattered(Situation.opening(variant).game(), dice);
        for (int turns = dice.below(2) * dice.below(30);
                turns > 0 && now.outcome().isEmpty();
                turns--) {
            var moves = legal(now);
            now = now.after(moves.get(dice.below(moves.size())));
        }
        return now;
    }

    private static Situation scattered(Checkers game, Dice dice) {
        Grid<Checker> grid = game.squares().emptyGrid();
        for (Side side : List.of(Side.BLACK, Side.WHITE)) {
            for (int left = dice.below(game.squares().menEach()); left >= 0; left--) {
                boolean king = !Goal.of(game).isRace() && dice.below(3) == 0;
                grid = grid.with(anyOf(grid.emptyPoints(), dice), king ? Checker.king(side) : Checker.man(side));
            }
        }
        return new Situation(game, CheckersBoard.of(grid, Side.of(dice.below(2))));
    }

    @Property(seed = "1")
    void checkAcceptsExactlyTheLegalMoves(@ForAll("situations") Situation now, @ForAll long seed) {
        var dice = new Dice(seed);
        var legal = legal(now);
        List<CheckersMove> tried = new ArrayList<>(new Captures(now.board().position(), now.game()).all());
        tried.addAll(legal);
        for (int i = 0; i < 20; i++) {
            Point from = anyOf(now.board().position().piecesOf(now.board().toMove()), dice);
            Point to = from.step(anyOf(Direction.ALL, dice), 1 + dice.below(3));
            tried.add(CheckersMove.step(from, to));
            tried.add(new CheckersMove(
                    List.of(from, to, to.step(anyOf(Direction.DIAGONAL, dice), 2)),
                    anyOf(legal, dice).victims()));
        }
        for (CheckersMove move : tried) {
            assertThat(now.game().rules().check(now.board(), move).isEmpty())
                    .as("%s", move)
                    .isEqualTo(legal.contains(move));
        }
    }

    @Property(seed = "2")
    void movesAndPositionsSurviveBeingWritten(@ForAll("situations") Situation now) {
        assertThat(legal(now))
                .allSatisfy(move -> assertThat(now.read(now.write(move))).isEqualTo(move));
        assertThat(Situation.fen(now.game().settings().variant(), now.position())
                        .board()
                        .position())
                .isEqualTo(now.board().position());
    }

    @Property(seed = "3")
    void everyPieceIsOnTheBoardOrCaptured(@ForAll("situations") Situation now) {
        for (CheckersMove move : legal(now)) {
            for (Side side : List.of(Side.BLACK, Side.WHITE)) {
                assertThat(accountedFor(now.after(move).board(), side)).isEqualTo(accountedFor(now.board(), side));
            }
        }
    }

    @Property(seed = "4")
    void turningTheBoardAndSwappingColoursKeepsTheMoves(@ForAll("situations") Situation now) {
        int last = now.game().squares().size() - 1;
        UnaryOperator<Point> turn = square -> new Point(last - square.x(), last - square.y());
        Grid<Checker> grid = now.board().grid().cleared();
        for (Checker piece : Checker.values()) {
            Side other = piece.side().opponent();
            grid = grid.with(
                    now.board().grid().pointsOf(piece).stream().map(turn).toList(),
                    piece.isKing() ? Checker.king(other) : Checker.man(other));
        }
        var fresh = CheckersBoard.of(grid, now.board().toMove().opponent());
        var steps = new KingSteps(now.board().kingSteps().inARow().entrySet().stream()
                .collect(Collectors.toMap(count -> turn.apply(count.getKey()), Map.Entry::getValue)));
        var turned = new Situation(
                now.game(), new CheckersBoard(fresh.position(), Prisoners.NONE, fresh.drawCounts(), steps));
        assertThat(legal(turned))
                .map(move -> new CheckersMove(
                                move.route().stream().map(turn).toList(),
                                move.victims().stream().map(turn).toList())
                        .effect())
                .containsExactlyInAnyOrderElementsOf(
                        legal(now).stream().map(CheckersMove::effect).toList());
    }

    @Property(seed = "5")
    void theCursorMakesTheSameMovesAndCounts(@ForAll("situations") Situation now) {
        var cursor = now.cursor();
        var codes = new MoveList();
        cursor.moves(codes);
        assertThat(Arrays.stream(codes.toArray()).mapToObj(cursor::move))
                .containsExactlyInAnyOrderElementsOf(legal(now));
        for (int code : codes.toArray()) {
            var expected = now.after(cursor.move(code)).board();
            cursor.play(code);
            assertThat(cursor.board()).isEqualTo(expected);
            assertThat(cursor.result()).isEqualTo(new RulesCursor<>(now.game(), expected).result());
            cursor.undo();
        }
        assertThat(cursor.perft(2)).isEqualTo(new RulesCursor<>(now.game(), now.board()).perft(2));
    }

    private static int accountedFor(CheckersBoard board, Side side) {
        return board.position().pieces(side) + board.capturedBy(side.opponent());
    }

    private static List<CheckersMove> legal(Situation now) {
        return now.game().rules().legalMoves(now.board());
    }

    private static <T> T anyOf(List<T> choices, Dice dice) {
        return choices.get(dice.below(choices.size()));
    }
}
