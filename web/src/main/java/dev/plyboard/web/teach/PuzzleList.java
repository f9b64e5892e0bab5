package dev.plyboard.web.teach;

import dev.plyboard.api.Game;
import dev.plyboard.engine.puzzle.ProblemFile;
import dev.plyboard.engine.puzzle.Puzzle;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.web.http.PageWording;
import java.util.List;

/** The JSON of some puzzles, and of what was wrong with any others. */
public record PuzzleList(List<PuzzleJson> puzzles, List<String> warnings) {
    private static final int MOST_WARNINGS = 20;

    /** The text is the whole puzzle, which the page sends back with each try. */
    public record PuzzleJson(String key, String title, String game, String side, String text) {
        static PuzzleJson of(Puzzle<?, ?> puzzle) {
            Game<?, ?> game = puzzle.start().game();
            return new PuzzleJson(
                    puzzle.key(),
                    puzzle.title(),
                    game.title(),
                    new Narrator<>(game).name(puzzle.start().board().toMove()),
                    puzzle.text());
        }
    }

    static PuzzleList of(ProblemFile file) {
        return of(file.puzzles(), file.warnings());
    }

    public static PuzzleList of(List<Puzzle<?, ?>> puzzles, List<String> warnings) {
        return new PuzzleList(
                puzzles.stream().map(PuzzleJson::of).toList(),
                warnings.stream().limit(MOST_WARNINGS).map(PageWording::of).toList());
    }
}
