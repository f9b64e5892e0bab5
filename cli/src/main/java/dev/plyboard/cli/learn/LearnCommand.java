package dev.plyboard.cli.learn;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.cli.report.ReportedException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.lesson.Lesson;
import dev.plyboard.engine.lesson.LessonPaths;
import dev.plyboard.engine.lesson.LessonRun;
import dev.plyboard.engine.lesson.OwnLessons;
import dev.plyboard.engine.lesson.Progress;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.textbook.StatementException;
import jakarta.inject.Inject;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** Lists, checks and runs lessons. */
@Command(
        name = "learn",
        description = "Learn a game in short lessons, or check and run your own.",
        footer = {
            "%nExamples:",
            "  plyboard learn go",
            "  plyboard learn go snapback",
            "  plyboard learn --file ladder.lesson --check"
        })
public final class LearnCommand implements Callable<Integer> {
    @Parameters(
            index = "0",
            arity = "0..1",
            paramLabel = "GAME",
            description = "The game. Without one, all are listed.")
    @Nullable
    String gameId;

    @Parameters(
            index = "1",
            arity = "0..1",
            paramLabel = "LESSON",
            description = "The id or number to start from. By default, the first that is not done.")
    @Nullable
    String lessonId;

    @Option(names = "--file", paramLabel = "PATH", description = "Check and run a lesson, or a folder of them.")
    @Nullable
    Path file;

    @Option(
            names = "--lessons",
            paramLabel = "PATH",
            description = "Add a lesson, or a folder of them, to the games' own. Repeatable.")
    List<Path> added = new ArrayList<>();

    @Option(
            names = {"--list", "--check"},
            description = "Check and list the lessons, and run none.")
    boolean list;

    @Option(names = "--reset", description = "Forget which of these lessons are done.")
    boolean reset;

    private final Catalogue catalogue;
    private final Console console;
    private final DataFolder data;
    private final Progress progress;
    private final QuizPrompt tutor;

    @Inject
    LearnCommand(Catalogue catalogue, Console console, DataFolder data, QuizPrompt tutor) {
        this.catalogue = catalogue;
        this.console = console;
        this.tutor = tutor;
        this.data = data;
        progress = new Progress(data);
    }

    @Override
    public Integer call() {
        LessonPaths paths = file == null
                ? LessonPaths.withInstalled(added, data)
                : new LessonPaths(Stream.concat(Stream.of(file), added.stream()).toList(), Optional.empty());
        OwnLessons own = paths.load(catalogue);
        List<Lesson> lessons = lessons(own);
        // A fault in the data folder fails only a check, since the student has not asked for that file.
        int exit = file != null || !added.isEmpty() || list ? report(own) : warn(own);
        if (!lessons.isEmpty()) {
            offer(lessons);
        }
        return exit;
    }

    private void offer(List<Lesson> lessons) {
        List<Lesson> ahead = ahead(lessons);
        if (reset) {
            progress.forget(lessonId == null ? lessons : ahead.subList(0, 1));
        }
        if (console.wantsJson()) {
            lessons.forEach(lesson -> console.print(fields(lesson)));
        } else if (gameId == null && file == null) {
            lessons.stream()
                    .map(lesson -> lesson.game().id())
                    .distinct()
                    .map(catalogue::get)
                    .forEach(game -> {
                        console.line("%s: plyboard learn %s", game.title(), game.id());
                        print(lessons.stream()
                                .filter(lesson -> lesson.game().id().equals(game.id()))
                                .toList());
                    });
        } else {
            print(lessons);
            if (!list && !reset) {
                tutor.setAll(
                        "Lesson",
                        () -> ahead.stream()
                                .map(lesson -> new QuizPrompt.Item(
                                        lesson.title(), new LessonRun(lesson), () -> progress.finish(lesson)))
                                .iterator());
            }
        }
    }

    private List<Lesson> lessons(OwnLessons own) {
        if (file != null) {
            return own.lessons();
        }
        List<Game<?, ?>> games =
                gameId == null ? own.gamesBeside(catalogue.loadedGames()) : List.of(catalogue.get(gameId));
        List<Lesson> lessons;
        try {
            lessons = games.stream()
                    .flatMap(game -> Stream.concat(Lesson.courseOf(game).stream(), own.of(game).stream()))
                    .toList();
        } catch (StatementException broken) {
            throw new ReportedException(String.valueOf(broken.getMessage()), fields(broken), exitFor(broken));
        }
        if (lessons.isEmpty() && gameId != null) {
            warn(own);
            String id = games.get(0).id();
            throw new BadInputException(
                    id + " has no lessons; read 'plyboard rules " + id + "', or run your own with --file");
        }
        return lessons;
    }

    /** Names every file that is at fault, and gives the exit code of the worst. */
    private int report(OwnLessons own) {
        own.faults().forEach((path, fault) -> {
            console.error(String.valueOf(fault.getMessage()));
            console.report(() -> fields(fault).put("file", path));
        });
        return own.faults().values().stream()
                .mapToInt(LearnCommand::exitFor)
                .max()
                .orElse(Exit.DONE);
    }

    private int warn(OwnLessons own) {
        own.problems().forEach(console::warn);
        return Exit.DONE;
    }

    private static int exitFor(BadInputException fault) {
        return fault instanceof StatementException line && line.disproved() ? Exit.FAILED : Exit.BAD_INPUT;
    }

    private static Fields fields(BadInputException fault) {
        Fields error = PositionReport.error("lesson", String.valueOf(fault.getMessage()));
        Fields report = PositionReport.unreadable(
                fault instanceof StatementException broken ? error.put("line", broken.line()) : error);
        return exitFor(fault) == Exit.FAILED ? report.put("status", "illegal") : report;
    }

    /** From the lesson asked for to the end; else those not done, or all again once all are. */
    private List<Lesson> ahead(List<Lesson> lessons) {
        if (lessonId == null) {
            List<Lesson> open =
                    lessons.stream().filter(lesson -> !progress.isDone(lesson)).toList();
            return open.isEmpty() ? lessons : open;
        }
        List<String> ids =
                lessons.stream().map(Lesson::id).map(Spelling::normalise).toList();
        String wanted = Spelling.normalise(lessonId);
        int index = wanted.matches("\\d{1,9}") ? Integer.parseInt(wanted) - 1 : ids.indexOf(wanted);
        if (index < 0 || index >= ids.size()) {
            throw Spelling.unknown("lesson", lessonId, ids);
        }
        return lessons.subList(index, lessons.size());
    }

    private void print(List<Lesson> lessons) {
        Columns rows = new Columns();
        for (int index = 0; index < lessons.size(); index++) {
            Lesson lesson = lessons.get(index);
            rows.row(index + 1 + ".", progress.isDone(lesson) ? "[x]" : "[ ]", lesson.id(), lesson.title());
        }
        rows.lines().forEach(console::say);
    }

    private Fields fields(Lesson lesson) {
        return new Fields()
                .put("game", lesson.game().id())
                .put("id", lesson.id())
                .put("title", lesson.title())
                .put("status", "ok")
                .put("tasks", lesson.tasks().size())
                .put("done", progress.isDone(lesson));
    }
}
