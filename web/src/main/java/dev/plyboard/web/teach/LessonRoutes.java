package dev.plyboard.web.teach;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.file.DataFolder;
import dev.plyboard.engine.lesson.Lesson;
import dev.plyboard.engine.lesson.LessonRun;
import dev.plyboard.engine.lesson.OwnLessons;
import dev.plyboard.engine.lesson.Progress;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.position.Attempt;
import dev.plyboard.web.position.BegunMove;
import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import jakarta.inject.Singleton;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.slf4j.LoggerFactory;

/**
 * The lessons. The server keeps no student's place: the page sends the moves that have solved the tasks so far. A
 * server for one computer shares its progress with the terminal; on any other, each browser keeps its own.
 */
@Singleton
public final class LessonRoutes implements Routes {
    private static final String LESSON = "/api/lessons/{game}/{lesson}";

    private static final String NOT_LOADED = "A lesson could not be loaded. The server's log says why.";

    private final Catalogue catalogue;
    private final ExplanationRoutes explanations;
    private final Progress progress;
    private final boolean personal;
    private final Map<String, List<Lesson>> courses = new ConcurrentHashMap<>();
    private volatile OwnLessons own = OwnLessons.NONE;
    private volatile boolean watched;

    /**
     * Every course.
     *
     * @param watched whether a teacher's files may change it
     */
    record Shelf(List<Course> courses, boolean personal, boolean watched, List<String> problems) {}

    record Course(String game, String title, List<Entry> lessons, boolean broken) {}

    record Entry(String id, String title, int tasks, boolean done, boolean own, int revision) {}

    record Place(
            @Nullable List<String> solved,
            @Nullable Attempt attempt,
            @Nullable BegunMove begun) {}

    @Inject
    LessonRoutes(Catalogue catalogue, ExplanationRoutes explanations, DataFolder data, Address address) {
        this.catalogue = catalogue;
        this.explanations = explanations;
        progress = new Progress(data);
        personal = address.isPrivate();
    }

    /** A teacher's own lessons have been loaded, for the first time or anew. */
    public void offer(OwnLessons later) {
        own = later.keeping(own);
        watched = true;
    }

    /** The plugins have been loaded anew, and their lessons with them. */
    public void forgetCourses() {
        courses.clear();
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get("/api/lessons", context -> context.json(shelf()));
        router.post(LESSON, this::answer);
        router.post(LESSON + "/parts", context -> {
            Place place = Requests.body(context, Place.class);
            context.json(Requests.required(place.begun(), "begun")
                    .progressAt(resume(lesson(context), place).position()));
        });
        router.post(LESSON + "/explanation", context -> {
            Place place = Requests.body(context, Place.class);
            context.json(explanations.explain(
                    resume(lesson(context), place).position(), Requests.required(place.attempt(), "attempt")));
        });
    }

    /** A problem names a path, so only a server that nobody else can reach shows it. */
    private Shelf shelf() {
        OwnLessons loaded = own;
        List<String> problems = personal || loaded.faults().isEmpty() ? loaded.problems() : List.of(NOT_LOADED);
        return new Shelf(
                loaded.gamesBeside(catalogue.loadedGames()).stream()
                        .map(game -> course(game, loaded.of(game)))
                        .toList(),
                personal,
                watched,
                problems);
    }

    /** One game's broken lesson hides neither the others' courses nor a teacher's own. */
    private Course course(Game<?, ?> game, List<Lesson> added) {
        try {
            return new Course(
                    game.id(), game.title(), entries(Stream.concat(lessonsOf(game).stream(), added.stream())), false);
        } catch (RuntimeException broken) {
            LoggerFactory.getLogger(LessonRoutes.class).error("the lessons of {} are broken", game.id(), broken);
            return new Course(game.id(), game.title(), entries(added.stream()), true);
        }
    }

    private List<Entry> entries(Stream<Lesson> lessons) {
        return lessons.map(lesson -> new Entry(
                        lesson.id(),
                        lesson.title(),
                        lesson.tasks().size(),
                        personal && progress.isDone(lesson),
                        lesson.isFromFile(),
                        lesson.revision()))
                .toList();
    }

    private void answer(Context context) {
        Place place = Requests.body(context, Place.class);
        Lesson lesson = lesson(context);
        LessonRun study = resume(lesson, place);
        QuizState state = QuizState.after(study, place.attempt());
        if (place.attempt() != null && study.isDone() && personal) {
            remember(lesson);
        }
        context.json(state);
    }

    /** A full disk must not take away the answer to a right move. */
    private void remember(Lesson lesson) {
        try {
            progress.finish(lesson);
        } catch (BadInputException unsaved) {
            LoggerFactory.getLogger(LessonRoutes.class).warn("progress is not saved: {}", unsaved.getMessage());
        }
    }

    private static LessonRun resume(Lesson lesson, Place place) {
        return QuizState.resume(new LessonRun(lesson), place.solved());
    }

    private Lesson lesson(Context context) {
        Game<?, ?> game = catalogue.get(context.pathParam("game"));
        Predicate<Lesson> asked = lesson -> lesson.id().equals(context.pathParam("lesson"));
        return own.of(game).stream()
                .filter(asked)
                .findFirst()
                .or(() -> lessonsOf(game).stream().filter(asked).findFirst())
                .orElseThrow(() -> new NotFoundResponse("there is no such lesson"));
    }

    private List<Lesson> lessonsOf(Game<?, ?> game) {
        return courses.computeIfAbsent(game.id(), id -> Lesson.courseOf(game));
    }
}
