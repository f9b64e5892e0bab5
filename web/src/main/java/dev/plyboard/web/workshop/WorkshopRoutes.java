package dev.plyboard.web.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.workshop.GameLaunch;
import dev.plyboard.engine.workshop.GameMarking;
import dev.plyboard.engine.workshop.Grade;
import dev.plyboard.web.http.HeavyJobQueue;
import dev.plyboard.web.http.Limits;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import io.javalin.http.ContentTooLargeResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.router.JavalinDefaultRoutingApi;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The workshop. The server keeps nobody's work: the page sends its source each time. */
public final class WorkshopRoutes implements Routes {
    private static final String TASK = "/api/workshop/tasks/{task}";
    private static final String GAME = "/api/workshop/games/{id}";
    private static final int LONGEST_SOURCE = 100_000;

    private final ServedTasks tasks;
    private final RunPermission permission;
    private final RunQueue runs;
    private final RunningGames games;
    private final Limits limits;
    private final HeavyJobQueue zipping = new HeavyJobQueue("downloads");

    record Work(@Nullable String source) {}

    record Line(@Nullable List<String> moves) {}

    /** With an obstacle, the asker can edit but not run. */
    record ContentsJson(ServedTasks.Contents tasks, Optional<String> obstacle) {}

    record TaskJson(
            String id,
            String title,
            List<Object> text,
            String file,
            String stub,
            boolean playable,
            Optional<String> obstacle) {}

    /** The id of the game, or the grade that tells why it cannot start. */
    record Launched(@Nullable String id, @Nullable GradeJson grade) {}

    @Inject
    WorkshopRoutes(ServedTasks tasks, RunPermission permission, RunQueue runs, RunningGames games, Limits limits) {
        this.tasks = tasks;
        this.permission = permission;
        this.runs = runs;
        this.games = games;
        this.limits = limits;
    }

    @Override
    public void addTo(JavalinDefaultRoutingApi router) {
        router.get(
                "/api/workshop",
                context -> context.json(new ContentsJson(tasks.contents(), permission.obstacle(context))));
        router.get(TASK, this::show);
        router.post(TASK + "/run", this::run);
        router.post(TASK + "/play", this::launch);
        router.post(TASK + "/download", this::download);
        router.post(GAME, this::position);
        router.delete(GAME, context -> {
            games.close(context.pathParam("id"));
            context.status(HttpStatus.NO_CONTENT);
        });
    }

    private void show(Context context) {
        ServedTask task = task(context);
        context.json(new TaskJson(
                task.id(),
                task.title(),
                MarkdownJson.of(task.text()),
                task.fileName(),
                task.stub(),
                task.playable(),
                permission.obstacle(context)));
    }

    private void run(Context context) throws Exception {
        permission.require(context);
        String source = source(context);
        ServedTask task = task(context);
        context.json(runs.pass(() -> GradeJson.of(task.grade(source, task.marking()), task.fileName())));
    }

    private void launch(Context context) throws Exception {
        permission.require(context);
        String source = source(context);
        ServedTask task = task(context);
        context.json(runs.pass(() -> {
            if (!(task.marking() instanceof GameMarking marking)) {
                throw new BadInputException("an exercise is no game to play");
            }
            GameLaunch launch = new GameLaunch(marking);
            Grade grade = task.grade(source, launch);
            return launch.game()
                    .map(game -> new Launched(games.add(game, task.fileName()), null))
                    .orElseGet(() -> new Launched(null, GradeJson.of(grade, task.fileName())));
        }));
    }

    private void position(Context context) {
        permission.require(context);
        List<String> moves =
                Objects.requireNonNullElse(Requests.body(context, Line.class).moves(), List.of());
        if (moves.size() > limits.nodes()) {
            throw new ContentTooLargeResponse("a game may hold at most " + limits.nodes() + " moves");
        }
        context.json(games.at(context.pathParam("id"), new MoveLine("", moves)));
    }

    /** It runs nothing, so everybody may take their work away. */
    private void download(Context context) {
        String source = source(context);
        ServedTask task = task(context);
        context.result(zipping.pass(() -> task.zip(source)))
                .contentType("application/zip")
                .header("Content-Disposition", "attachment; filename=\"" + task.id() + ".zip\"");
    }

    private ServedTask task(Context context) {
        return tasks.get(context.pathParam("task"));
    }

    private static String source(Context context) {
        return Requests.atMost(
                LONGEST_SOURCE,
                Requests.required(Requests.body(context, Work.class).source(), "source"),
                "a source file");
    }
}
