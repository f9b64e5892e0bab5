package dev.plyboard.cli.learn;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.cli.report.ReportedException;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.file.StorageException;
import dev.plyboard.engine.lesson.Lesson;
import dev.plyboard.engine.lesson.Progress;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.textbook.StatementException;
import jakarta.inject.Inject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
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
            names = {"--list", "--check"},
            description = "Check and list the lessons, and run none.")
    boolean list;

    @Option(names = "--reset", description = "Forget which of these lessons are done.")
    boolean reset;

    private final Catalogue catalogue;
    private final Console console;
    private final Progress progress;
    private final LessonPrompt tutor;

    @Inject
    LearnCommand(Catalogue catalogue, Console console, DataFolder data, LessonPrompt tutor) {
        this.catalogue = catalogue;
        this.console = console;
        this.tutor = tutor;
        progress = new Progress(data);
    }

    @Override
    public Integer call() {
        List<Lesson> lessons = lessons();
        List<Lesson> ahead = ahead(lessons);
        if (reset) {
            progress.forget(lessonId == null ? lessons : ahead.subList(0, 1));
        }
        if (console.wantsJson()) {
            lessons.forEach(lesson -> console.print(fields(lesson)));
        } else if (gameId == null && file == null) {
            lessons.stream().map(Lesson::game).distinct().forEach(game -> {
                console.line("%s: plyboard learn %s", game.title(), game.id());
                print(lessons.stream()
                        .filter(lesson -> lesson.game().equals(game))
                        .toList());
            });
        } else {
            print(lessons);
            if (!list && !reset) {
                tutor.teach(ahead, progress);
            }
        }
        return Exit.DONE;
    }

    private List<Lesson> lessons() {
        try {
            if (file != null) {
                return own(file);
            } else if (gameId == null) {
                return catalogue.loadedGames().stream()
                        .flatMap(game -> Lesson.courseOf(game).stream())
                        .toList();
            }
            List<Lesson> course = Lesson.courseOf(catalogue.get(gameId));
            if (course.isEmpty()) {
                String id = catalogue.get(gameId).id();
                throw new BadInputException(
                        id + " has no lessons; read 'plyboard rules " + id + "', or run your own with --file");
            }
            return course;
        } catch (StatementException broken) {
            String message = String.valueOf(broken.getMessage());
            Fields report = PositionReport.unreadable(
                    PositionReport.error("lesson", message).put("line", broken.line()));
            throw broken.disproved()
                    ? new ReportedException(message, report.put("status", "illegal"), Exit.FAILED)
                    : new ReportedException(message, report, Exit.BAD_INPUT);
        }
    }

    private List<Lesson> own(Path path) {
        if (!Files.isDirectory(path)) {
            return List.of(Lesson.read(path, catalogue));
        }
        try (Stream<Path> files = Files.list(path)) {
            List<Lesson> lessons = files.filter(LearnCommand::isLesson)
                    .sorted()
                    .map(lesson -> Lesson.read(lesson, catalogue))
                    .toList();
            if (lessons.isEmpty()) {
                throw new BadInputException(path + " holds no " + Lesson.SUFFIX + " file");
            }
            return lessons;
        } catch (IOException e) {
            throw new BadInputException("cannot read " + path + ": " + StorageException.reason(e), e);
        }
    }

    /** Notepad adds .txt to a name, and macOS leaves hidden twins in a shared folder. */
    private static boolean isLesson(Path file) {
        return String.valueOf(file.getFileName()).matches("(?i)[^.].*\\.lesson(\\.txt)?");
    }

    /** From the lesson asked for to the end; else those not done, or all again once all are. */
    private List<Lesson> ahead(List<Lesson> lessons) {
        if (lessonId == null) {
            List<Lesson> open =
                    lessons.stream().filter(lesson -> !progress.isDone(lesson)).toList();
            return open.isEmpty() ? lessons : open;
        }
        List<String> ids = lessons.stream().map(Lesson::id).toList();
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
