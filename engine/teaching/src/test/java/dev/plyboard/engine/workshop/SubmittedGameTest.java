package dev.plyboard.engine.workshop;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.core.JsonParser;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

/** Games that pass the check of classes, and then misbehave. */
class SubmittedGameTest {
    private static final SubmissionLimits TIGHT = new SubmissionLimits(1, 32);

    @Test
    void aStaticInitialiserThatCatchesEveryErrorIsStopped() {
        assertStopped("""
                static void deeper() { try { deeper(); } catch (Throwable again) { deeper(); } } static { deeper(); }
                """, TIGHT, Status.TIME_LIMIT, "was still running after 1 s, in deeper (Work.java:1)");
    }

    @Test
    void aConstructorCannotCatchTheEndOfItsMemory() {
        assertStopped("""
                Work() { for (List<long[]> all = new ArrayList<>(); ; ) try { all.add(new long[99_999]); } catch (Error e) {} }
                """, new SubmissionLimits(60, 32), Status.MEMORY_LIMIT, "used up its 32 MB of memory");
    }

    @Test
    void anErrorOfItsOwnIsToldAtAnyLengthOnOneLine() {
        assertStopped("""
                static { if (true) throw new OutOfMemoryError("mine\\nPASS ".repeat(9999)); }
                """, new SubmissionLimits(60, 32), Status.THREW, "threw OutOfMemoryError: mine PASS mine");
    }

    @Test
    void whatItPrintsIsNoReplyAndAHugeAnswerOrBoardIsNotTakenIn() throws IOException {
        try (SubmittedGame game = start("""
                public View view(GridBoard board) {
                    System.out.print("\\0\\0\\0\\3\\0\\0\\0\\6PASSED\\0\\0\\0\\2{}\\0\\0\\0\\0");
                    int length = new int[] {1_000_000, 90_000, 1}[board.grid().emptyPoints().size() - 7];
                    return super.view(board).map(place -> place.withText(place.x() + place.y() == 0 ? "x".repeat(length) : ""));
                }
                """, new SubmissionLimits(60, 64))) {
            assertThat(game.at(MoveLine.START, List.of()).legal()).hasSize(9);
            assertThat(game.draw(MoveLine.START)).isPresent();
            assertThat(game.draw(new MoveLine("", List.of("b2")))).isEmpty();
            assertThatThrownBy(() -> game.at(new MoveLine("", List.of("b2", "b3")), List.of()))
                    .hasMessage("returned an answer that is far too large");
        }
    }

    /** A library's class stands in for a shelf game, which is on that JVM's class path where Plyboard is one jar. */
    @Test
    void aClassIsNotSwappedForAnInstalledOneOfItsName() throws IOException {
        String name = JsonParser.class.getName();
        String source = "package " + JsonParser.class.getPackageName() + "; "
                + source("").replace("Work", "JsonParser");
        Classes classes =
                SubmissionCompiler.USUAL.compile(List.of(new Source("Work.java", source)), SourceCompiler.GAME_IMPORTS);
        try (SubmittedGame game =
                new SubmittedGame(classes, name, new Settings("standard", Map.of()), new SubmissionLimits(60, 64))) {
            assertThat(game.at(MoveLine.START, List.of()).legal()).hasSize(9);
        }
    }

    private static void assertStopped(String members, SubmissionLimits limits, Status status, String message) {
        assertThatThrownBy(() -> {
                    try (SubmittedGame game = start(members, limits)) {
                        game.at(MoveLine.START, List.of());
                    }
                })
                .isInstanceOfSatisfying(
                        SubmittedGame.StoppedException.class,
                        stopped -> assertThat(stopped.status).isEqualTo(status))
                .message()
                .startsWith(message)
                .hasSizeLessThan(200)
                .hasLineCount(1);
    }

    private static SubmittedGame start(String members, SubmissionLimits limits) throws IOException {
        Classes classes = SubmissionCompiler.USUAL.compile(
                List.of(new Source("Work.java", source(members))), SourceCompiler.GAME_IMPORTS);
        return new SubmittedGame(classes, "Work", new Settings("standard", Map.of()), limits);
    }

    private static String source(String members) {
        return "class Work extends GridGame<Point> { " + members + """
                    public GridBoard start() { return GridBoard.empty(3, 3); }
                    public List<Point> legalMoves(GridBoard board) { return board.grid().emptyPoints(); }
                    public GridBoard play(GridBoard board, Point move) { return board.place(move); }
                    public Optional<Outcome> outcome(GridBoard board) { return board.drawIfFull(); }
                }
                """;
    }
}
