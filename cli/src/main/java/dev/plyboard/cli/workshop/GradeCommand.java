package dev.plyboard.cli.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.Grade;
import dev.plyboard.engine.workshop.Grader;
import dev.plyboard.engine.workshop.Status;
import dev.plyboard.engine.workshop.Submission;
import dev.plyboard.engine.workshop.SubmissionLimits;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.stream.Stream;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Grades one submission or a whole class. */
@Command(
        name = "grade",
        description = "Compare submissions with the real rules. Each is checked, and runs under limits in its own JVM.",
        footer = {
            "%nExamples:",
            "  plyboard workshop grade five",
            "  plyboard workshop grade handed-in/* --csv marks.csv --junit marks.xml"
        })
final class GradeCommand implements Callable<Integer> {
    /** Fixed, so that a student and a teacher see the same grade. */
    private static final long USUAL_SEED = 1;

    private static final int MOST_AT_ONCE = 64;

    @Parameters(paramLabel = "DIR", arity = "1..*", description = "A started folder, or a folder of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each submission.")
    Optional<Path> csv = Optional.empty();

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML.")
    Optional<Path> junit = Optional.empty();

    @Option(
            names = "--exercise",
            paramLabel = "ID",
            description = "Grade as this exercise, whatever a folder says. A DIR may then be a .java file.")
    Optional<String> exercise = Optional.empty();

    @Option(names = "--details", description = "Draw each failure, also when there are several submissions.")
    boolean details;

    @Option(names = "--as-test", description = "Print each counterexample as a JUnit test too.")
    boolean asTest;

    @Option(
            names = "--seconds",
            paramLabel = "S",
            description = "Processor time for each submission (5, or 20 for a game).")
    Optional<Integer> seconds = Optional.empty();

    @Option(names = "--memory", paramLabel = "MB", description = "Heap for each submission (256).")
    int megabytes = SubmissionLimits.USUAL.megabytes();

    @Option(names = "--concurrency", paramLabel = "N", description = "Submissions at once; by default up to 4.")
    int concurrency = Math.min(4, Runtime.getRuntime().availableProcessors());

    private final Catalogue catalogue;
    private final Console console;
    private final GlobalOptions globals;
    private final OutputFiles outputFiles;

    @Inject
    GradeCommand(Catalogue catalogue, Console console, GlobalOptions globals, OutputFiles outputFiles) {
        this.outputFiles = outputFiles;
        this.catalogue = catalogue;
        this.console = console;
        this.globals = globals;
    }

    @Override
    public Integer call() throws InterruptedException, ExecutionException {
        OptionRange.within("--concurrency", concurrency, 1, MOST_AT_ONCE);
        Grader grader = new Grader(
                catalogue,
                globals.seed().orElse(USUAL_SEED),
                seconds.map(OptionalInt::of).orElseGet(OptionalInt::empty),
                megabytes);
        exercise.ifPresent(grader::marking);
        // A report that cannot be written should be known before the long part.
        Stream.concat(csv.stream(), junit.stream()).map(outputFiles::open).forEach(AtomicFile::close);

        List<GradeReport> all = gradeAll(
                paths.stream().flatMap(path -> Submission.at(path).stream()).toList(), grader);
        csv.ifPresent(file -> outputFiles.write(file, Csv.of(all).getBytes(UTF_8)));
        junit.ifPresent(file -> outputFiles.write(file, JUnitXml.of(all).getBytes(UTF_8)));
        long passed = all.stream().filter(graded -> graded.grade().passed()).count();
        if (all.size() > 1 || console.wantsJson()) {
            console.say(passed + " of " + all.size() + " passed");
        }
        if (all.stream().anyMatch(graded -> graded.grade().status() == Status.UNREADABLE)) {
            return Exit.BAD_INPUT;
        }
        return passed == all.size() ? Exit.DONE : Exit.FAILED;
    }

    /** Grades several at once, and reports them in the order given. */
    private List<GradeReport> gradeAll(List<Submission> submissions, Grader grader)
            throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(concurrency);
        try (ProgressBar bar = console.progress("Grading", submissions.size())) {
            List<Future<GradeReport>> pending = submissions.stream()
                    .map(one -> pool.submit(() -> new GradeReport(one.path().toString(), grader.grade(one, exercise))))
                    .toList();
            List<GradeReport> all = new ArrayList<>();
            while (all.size() < pending.size()) {
                try {
                    GradeReport graded = pending.get(all.size()).get(100, TimeUnit.MILLISECONDS);
                    bar.clear();
                    report(graded, pending.size() == 1);
                    all.add(graded);
                } catch (TimeoutException notYet) {
                    long done = pending.stream().filter(Future::isDone).count();
                    bar.update(done, done + " of " + pending.size());
                }
            }
            return all;
        } finally {
            pool.shutdownNow();
        }
    }

    private void report(GradeReport graded, boolean alone) {
        Grade grade = graded.grade();
        if (grade.status() == Status.UNREADABLE) {
            console.error(PlainText.line(graded.folder()) + ": " + grade.message());
        }
        if (console.wantsJson()) {
            console.print(graded.fields());
        } else if (grade.status() != Status.UNREADABLE) {
            console.say(grade.passed() ? Style.GOOD : Style.BAD, graded.headline());
            if (alone || details || asTest) {
                graded.details(console.colourful(), asTest).forEach(console.out()::println);
            }
        }
    }
}
