package dev.plyboard.engine.workshop;

import static java.util.concurrent.TimeUnit.SECONDS;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.comparison.Difference;
import dev.plyboard.engine.comparison.DifferenceBoards;
import dev.plyboard.engine.comparison.Implementation;
import dev.plyboard.engine.comparison.LocalGame;
import dev.plyboard.engine.comparison.Lockstep;
import dev.plyboard.engine.comparison.ModelGame;
import dev.plyboard.engine.comparison.ModelGames;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.comparison.ShortestDifference;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.GameClasses;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.skeleton.GameSource;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Watchdog;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Marks a student's whole game: against the model on fresh cases, or without the model on a handout's public ones. */
public final class GameMarking implements Marking {
    /** About 2,000 positions of Reversi. */
    private static final long EFFORT = 150_000;

    private static final int MOST_GAMES = 600;
    private static final int POSITIONS_FOR_SHORTENING = 2000;
    private static final int SECONDS = 20;

    private final Assignment assignment;
    private final Optional<Game<?, ?>> model;
    private final List<ModelGame> games;
    private final List<String> rules;

    private GameMarking(
            Assignment assignment, Optional<Game<?, ?>> model, List<ModelGame> handedOut, List<ModelGame> fresh) {
        this.assignment = assignment;
        this.model = model;
        games = Stream.concat(handedOut.stream(), fresh.stream()).toList();
        rules = Lockstep.rulesIn(handedOut);
    }

    /**
     * The public cases count too, so that nobody passes here who would fail at home. They also settle which rules are
     * marked, so that those are the handout's under any seed.
     */
    static GameMarking against(Game<?, ?> model, long seed) {
        GameSource source = new GameSource(model);
        return Watchdog.USUAL.guard(
                model,
                () -> new GameMarking(
                        new Assignment(model.id(), model.settings(), source.className()),
                        Optional.of(model),
                        PublicCases.of(model, source),
                        new ModelGames<>(new LocalGame<>(model), seed)
                                .play(MOST_GAMES, EFFORT, source.givesPositions())));
    }

    static GameMarking onPublicCases(Assignment assignment, List<ModelGame> games) {
        return new GameMarking(assignment, Optional.empty(), games, List.of());
    }

    @Override
    public String id() {
        return assignment.name();
    }

    @Override
    public int cases() {
        return games.stream().mapToInt(game -> game.positions().size()).sum();
    }

    @Override
    public boolean isOnPublicCases() {
        return model.isEmpty();
    }

    /** Whether this game, under its present settings, is the model. */
    boolean isAgainst(Game<?, ?> game) {
        return model.filter(own ->
                        own.getClass() == game.getClass() && own.settings().equals(game.settings()))
                .isPresent();
    }

    @Override
    public List<String> rules() {
        return rules;
    }

    @Override
    public List<String> importedPackages() {
        return SourceCompiler.GAME_IMPORTS;
    }

    @Override
    public int usualSeconds() {
        return SECONDS;
    }

    /** Starts a submission's game: the class with the skeleton's name, or else its only one. This JVM runs none of its code. */
    public Optional<SubmittedGame> start(Classes submission, SubmissionLimits allowance) throws IOException {
        ClassLoader loader = submission.loader("submission", SharedApi.ENGINE.loader());
        List<String> candidates =
                submission.names().stream().filter(name -> isGame(name, loader)).toList();
        Optional<String> chosen = candidates.stream()
                .filter(name -> candidates.size() == 1 || simpleName(name).equals(simpleName(assignment.className())))
                .findFirst();
        return chosen.isEmpty()
                ? Optional.empty()
                : Optional.of(new SubmittedGame(submission, chosen.get(), assignment.settings(), allowance));
    }

    @Override
    public Grade grade(Classes submission, SubmissionLimits allowance) throws IOException {
        Optional<SubmittedGame> started = start(submission, allowance);
        if (started.isEmpty()) {
            return Grade.without(this, Status.NOT_COMPILED, "must keep the game's class " + assignment.className());
        }
        Optional<LocalGame<?, ?>> local = model.map(LocalGame::new);
        try (SubmittedGame student = started.get()) {
            Lockstep comparison = new Lockstep(student, local, true);
            try {
                comparison.follow(games, rules);
            } catch (SubmittedGame.StoppedException stopped) {
                String where = PlainText.excerpt(student.lastAsked().inWords());
                return Grade.without(this, stopped.status, stopped.getMessage() + ", " + where);
            }
            Optional<Difference> shown =
                    comparison.first().map(first -> local.isEmpty() ? first : shortest(first, local.get(), comparison));
            List<Lockstep.RuleVerdict> verdicts = comparison.verdicts();
            Status status = verdicts.stream().allMatch(Lockstep.RuleVerdict::passed)
                    ? Status.PASSED
                    : shown.filter(Difference::threw).isPresent() ? Status.THREW : Status.WRONG;
            return new Grade(
                    id(),
                    status,
                    summary(verdicts),
                    comparison.rightPositions(),
                    cases(),
                    verdicts,
                    List.of(),
                    shown.flatMap(difference -> drawn(difference, student, local)));
        }
    }

    private String summary(List<Lockstep.RuleVerdict> verdicts) {
        long right = verdicts.stream().filter(Lockstep.RuleVerdict::passed).count();
        return (right == verdicts.size() ? "all " : right + " of ") + verdicts.size() + " rules are right"
                + (model.isEmpty() ? " on the public cases" : "");
    }

    /** The marks are in by now, so a limit that is reached here costs the student nothing. */
    private static <B extends Board, M extends Move> Difference shortest(
            Difference known, LocalGame<B, M> model, Lockstep comparison) {
        ShortestDifference<B, M> search = new ShortestDifference<>(model, comparison, known);
        try {
            search.search(POSITIONS_FOR_SHORTENING);
        } catch (SubmittedGame.StoppedException outOfTime) {
            // The shortest so far will do.
        }
        return search.best();
    }

    private static Optional<Counterexample> drawn(
            Difference difference, SubmittedGame student, Optional<LocalGame<?, ?>> model) {
        return DifferenceBoards.of(
                        difference, line -> drawnBy(student, line), line -> model.flatMap(game -> game.draw(line)))
                .map(boards -> new Counterexample(
                        difference.question() + " (" + difference.line().inWords() + ")",
                        boards.before(),
                        difference.expected().cells().size(),
                        new Counterexample.Answer(difference.found(), boards.found()),
                        new Counterexample.Answer(difference.wanted(), boards.wanted()),
                        printedAt(difference.line(), student),
                        "",
                        difference.line().moves()));
    }

    private static Optional<Implementation.Drawn> drawnBy(SubmittedGame student, MoveLine line) {
        try {
            return student.draw(line);
        } catch (SubmittedGame.StoppedException stopped) {
            return Optional.empty();
        }
    }

    /** The game keeps its boards, so it is first taken back a move, to print as it plays that again. */
    private static String printedAt(MoveLine line, SubmittedGame student) {
        try {
            student.at(line.upTo(Math.max(0, line.moves().size() - 1)), List.of());
            student.at(line, List.of());
            return student.printed();
        } catch (SubmittedGame.StoppedException stopped) {
            return "";
        }
    }

    private static boolean isGame(String name, ClassLoader loader) {
        try {
            return GameClasses.isGame(loader.loadClass(name));
        } catch (ClassNotFoundException | LinkageError | SecurityException unloadable) {
            return false;
        }
    }

    private static String simpleName(String className) {
        return className.substring(className.lastIndexOf('.') + 1);
    }
}
