package dev.plyboard.cli.workshop;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.ProgressBar;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.options.OptionRange;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.OutputFiles;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.handin.ClassExport;
import dev.plyboard.engine.handin.HandIn;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.workshop.ClassGrader;
import dev.plyboard.engine.workshop.Grade;
import dev.plyboard.engine.workshop.Grader;
import dev.plyboard.engine.workshop.Marking;
import dev.plyboard.engine.workshop.Status;
import dev.plyboard.engine.workshop.SubmissionLimits;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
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
            "  plyboard workshop grade handed-in/* --csv marks.csv --junit marks.xml",
            "  plyboard workshop grade class.zip --plugin Mine.java --csv marks.csv"
        })
final class GradeCommand implements Callable<Integer> {
    /** Fixed, so that a student and a teacher see the same grade. */
    private static final long USUAL_SEED = 1;

    private static final int MOST_AT_ONCE = 64;

    /** What a submission takes beyond its heap: its JVM, and a share of the compiler's. */
    private static final int MEGABYTES_BESIDE_HEAP = 192;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description = "A student's folder, zip or Java file, or a folder or zip of them.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--csv", paramLabel = "FILE", description = "Write a row for each submission.")
    Optional<Path> csv = Optional.empty();

    @Option(names = "--junit", paramLabel = "FILE", description = "Write JUnit XML.")
    Optional<Path> junit = Optional.empty();

    @Option(names = "--reports", paramLabel = "DIR", description = "Write a report for each student.")
    Optional<Path> reports = Optional.empty();

    @Option(
            names = "--gradescope",
            paramLabel = "FILE",
            description = "Take PATH as one student's, and write Gradescope's results.json.")
    Optional<Path> gradescope = Optional.empty();

    @Option(
            names = "--handout",
            paramLabel = "DIR",
            description = "Grade on the task and settings of the folder that you handed out.")
    Optional<Path> handout = Optional.empty();

    @Option(
            names = "--exercise",
            paramLabel = "ID",
            description = "Grade as this exercise or game, whatever a folder says.")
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

    @Option(
            names = "--concurrency",
            paramLabel = "N",
            description = "Submissions at once; by default one a processor, as memory allows.")
    Optional<Integer> concurrency = Optional.empty();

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
    public Integer call() throws InterruptedException, ExecutionException, IOException {
        concurrency.ifPresent(count -> OptionRange.within("--concurrency", count, 1, MOST_AT_ONCE));
        if (handout.isPresent() && exercise.isPresent()) {
            throw new BadInputException("give --handout or --exercise, not both");
        } else if (gradescope.isPresent() && (paths.size() > 1 || (handout.isEmpty() && exercise.isEmpty()))) {
            throw new BadInputException(
                    "--gradescope takes one student's PATH, and the task from --handout or --exercise");
        }
        Grader grader = new Grader(
                catalogue,
                globals.seed().orElse(USUAL_SEED),
                seconds.map(OptionalInt::of).orElseGet(OptionalInt::empty),
                megabytes);
        ClassGrader classGrader = new ClassGrader(catalogue, grader);
        Optional<Marking> task =
                handout.isPresent() ? Optional.of(classGrader.markingOf(handout.get())) : exercise.map(grader::marking);
        List<GradeReport> all;
        try (ClassExport export = new ClassExport(classGrader::isUntouched)) {
            List<HandIn> handIns = gradescope.isPresent() ? List.of(export.asOne(paths.get(0))) : export.at(paths);
            List<ClassGrader.Job> jobs = classGrader.plan(
                    handIns.stream().filter(one -> !isOwnFile(one)).toList(), task);
            if (outputs().findAny().isPresent()) {
                jobs = ClassGrader.forTheRecord(jobs);
                prepareOutputs();
                if (jobs.stream().anyMatch(job -> !job.counts() && job.marking().isPresent())) {
                    console.warn(GradeReport.UNMARKED);
                }
            }
            all = gradeAll(jobs, classGrader);
        }
        reports.ifPresent(folder -> StudentReports.write(all, folder, outputFiles));
        gradescope.ifPresent(
                file -> outputFiles.write(file, GradescopeResults.of(all.get(0)).getBytes(UTF_8)));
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

    private Stream<Path> outputs() {
        return Stream.of(csv, junit, gradescope, reports).flatMap(Optional::stream);
    }

    /** What an earlier run wrote into the class's folder is nobody's work. */
    private boolean isOwnFile(HandIn handIn) {
        return gradescope.isEmpty()
                && !handIn.fault().isEmpty()
                && outputs()
                        .anyMatch(output -> paths.stream()
                                .map(folder -> folder.resolve(String.valueOf(output.getFileName())))
                                .anyMatch(file -> file.toString().equals(handIn.location())
                                        && file.toAbsolutePath()
                                                .normalize()
                                                .equals(output.toAbsolutePath().normalize())));
    }

    /** Marks that cannot be written should be known before the long part. */
    private void prepareOutputs() {
        Stream.of(csv, junit, gradescope)
                .flatMap(Optional::stream)
                .map(outputFiles::open)
                .forEach(AtomicFile::close);
        reports.ifPresent(folder -> {
            try {
                Files.createDirectories(folder);
            } catch (IOException e) {
                throw new StorageException(folder, e);
            }
        });
    }

    /** A JVM's heap may take a quarter of the memory by default, so this leaves the submissions half. */
    private int usualConcurrency() {
        Runtime runtime = Runtime.getRuntime();
        long room = (runtime.maxMemory() >> 20) * 2 / (megabytes + MEGABYTES_BESIDE_HEAP);
        return (int) Math.max(1, Math.min(runtime.availableProcessors(), room));
    }

    /** Grades several at once, and reports them in the order given. */
    private List<GradeReport> gradeAll(List<ClassGrader.Job> jobs, ClassGrader grader)
            throws InterruptedException, ExecutionException {
        ExecutorService pool = Executors.newFixedThreadPool(concurrency.orElseGet(this::usualConcurrency));
        try (ProgressBar bar = console.progress("Grading", jobs.size())) {
            List<Future<Grade>> pending = grader.submit(jobs, pool);
            List<GradeReport> all = new ArrayList<>();
            while (all.size() < pending.size()) {
                try {
                    GradeReport graded = new GradeReport(
                            jobs.get(all.size()), pending.get(all.size()).get(100, TimeUnit.MILLISECONDS));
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
        if (!graded.note().isEmpty()) {
            console.warn(PlainText.line(graded.folder() + ": " + graded.note()));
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
