package dev.plyboard.web;

import com.google.common.base.Throwables;
import com.google.inject.Guice;
import com.google.inject.Injector;
import com.google.inject.Module;
import com.google.inject.util.Modules;
import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.lesson.OwnLessons;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.web.catalogue.CatalogueRoutes;
import dev.plyboard.web.collection.CollectionRoutes;
import dev.plyboard.web.collection.ServedCollections;
import dev.plyboard.web.computer.Thinker;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.http.ErrorResponses;
import dev.plyboard.web.http.PageRoutes;
import dev.plyboard.web.http.Requests;
import dev.plyboard.web.http.Routes;
import dev.plyboard.web.http.SameOriginGuard;
import dev.plyboard.web.json.Json;
import dev.plyboard.web.play.GameRoutes;
import dev.plyboard.web.play.GameRunner;
import dev.plyboard.web.play.NodeRoutes;
import dev.plyboard.web.play.UpdateRoutes;
import dev.plyboard.web.record.RecordRoutes;
import dev.plyboard.web.record.UploadRoutes;
import dev.plyboard.web.review.JudgementJobs;
import dev.plyboard.web.review.JudgementRoutes;
import dev.plyboard.web.room.FolderLock;
import dev.plyboard.web.room.HostKey;
import dev.plyboard.web.room.SavedRoutes;
import dev.plyboard.web.teach.BookRoutes;
import dev.plyboard.web.teach.ExplanationRoutes;
import dev.plyboard.web.teach.LessonRoutes;
import dev.plyboard.web.teach.PuzzleRoutes;
import dev.plyboard.web.workshop.RunningGames;
import dev.plyboard.web.workshop.ServedTasks;
import dev.plyboard.web.workshop.WorkshopOptions;
import dev.plyboard.web.workshop.WorkshopRoutes;
import io.javalin.Javalin;
import io.javalin.compression.CompressionStrategy;
import io.javalin.config.JavalinConfig;
import io.javalin.json.JavalinJackson;
import java.net.BindException;
import java.nio.channels.UnresolvedAddressException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ScheduledExecutorService;

/** The HTTP server of the browser board. */
public final class Server implements AutoCloseable {
    /** Longer than the time between two pings. */
    private static final Duration SILENCE = Duration.ofSeconds(60);
    /** Watchers have nothing to say. */
    private static final int LONGEST_MESSAGE = 128;

    /** The pages come last, because they take every address that is left. */
    private static final List<Class<? extends Routes>> ROUTES = List.of(
            SameOriginGuard.class,
            ErrorResponses.class,
            CatalogueRoutes.class,
            GameRoutes.class,
            UpdateRoutes.class,
            RecordRoutes.class,
            UploadRoutes.class,
            CollectionRoutes.class,
            NodeRoutes.class,
            SavedRoutes.class,
            ExplanationRoutes.class,
            BookRoutes.class,
            LessonRoutes.class,
            PuzzleRoutes.class,
            JudgementRoutes.class,
            WorkshopRoutes.class,
            PageRoutes.class);

    private final Address address;
    private final Injector parts;
    private final FolderLock lock;
    private final Javalin javalin;

    private Server(Address address, Injector parts, FolderLock lock) {
        this.address = address;
        this.parts = parts;
        this.lock = lock;
        javalin = Javalin.create(config -> {
            configure(config);
            config.routes.after(Requests::outlastRefusedBody);
            ROUTES.forEach(routes -> parts.getInstance(routes).addTo(config.routes));
        });
    }

    /** A server that is listening, or a {@link BadInputException} that says why it cannot. */
    public static Server start(Address address, ServerDependencies dependencies, WorkshopOptions workshop) {
        return start(
                address,
                dependencies,
                binder -> binder.bind(WorkshopOptions.class).toInstance(workshop));
    }

    static Server start(Address address, ServerDependencies dependencies, Module overrides) {
        FolderLock lock = FolderLock.on(dependencies.data());
        try {
            Module wiring =
                    Modules.override(new WebModule(address, dependencies)).with(overrides);
            Injector parts = Guice.createInjector(wiring);
            parts.getInstance(ServedTasks.class).prepare();
            Server server = new Server(address, parts, lock);
            server.listen();
            return server;
        } catch (RuntimeException failure) {
            lock.close();
            throw failure;
        }
    }

    /** The start page. */
    public String url() {
        return address.url(javalin.port());
    }

    /** The page that lists every saved game. It holds a secret, which is for whoever started the server. */
    public String savedGamesUrl() {
        return url() + "saved#key=" + parts.getInstance(HostKey.class).text();
    }

    /** The workshop, with the same secret, which lets its holder run code. */
    public String workshopUrl() {
        return url() + "workshop#key=" + parts.getInstance(HostKey.class).text();
    }

    /** The catalogue's plugins have been loaded anew. Games go on under the new rules, and open pages follow. */
    public void reloadGames() {
        parts.getInstance(GameRunner.class).forgetLoadedGames();
        parts.getInstance(LessonRoutes.class).forgetCourses();
        parts.getInstance(JudgementJobs.class).forgetAll();
        parts.getInstance(ServedTasks.class).relist();
        parts.getInstance(CatalogueRoutes.class).relist();
    }

    /** Offers a teacher's own lessons beside the games' own, in place of those offered before. Open pages follow. */
    public void offer(OwnLessons lessons) {
        parts.getInstance(LessonRoutes.class).offer(lessons);
    }

    /** Lets everybody who reaches the server search the games in a file or folder. */
    public void offerCollection(Path path) {
        parts.getInstance(ServedCollections.class).offer(path);
    }

    /** Waits until the server has stopped. */
    public void join() throws InterruptedException {
        javalin.jettyServer().server().join();
    }

    @Override
    public void close() {
        javalin.stop();
        parts.getInstance(Thinker.class).close();
        parts.getInstance(JudgementJobs.class).close();
        parts.getInstance(RunningGames.class).close();
        parts.getInstance(ServedCollections.class).close();
        parts.getInstance(ScheduledExecutorService.class).shutdownNow();
        lock.close();
    }

    private static void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.http.compressionStrategy = CompressionStrategy.NONE;
        config.jsonMapper(new JavalinJackson(Json.MAPPER, false));
        config.jetty.modifyWebSocketServletFactory(sockets -> {
            sockets.setIdleTimeout(SILENCE);
            sockets.setMaxTextMessageSize(LONGEST_MESSAGE);
            sockets.setMaxBinaryMessageSize(LONGEST_MESSAGE);
        });
    }

    private void listen() {
        try {
            javalin.start(address.host(), address.port());
        } catch (RuntimeException failure) {
            close();
            Throwable cause = Throwables.getRootCause(failure);
            String host = PlainText.excerpt(address.host());
            if (cause instanceof UnresolvedAddressException) {
                throw new BadInputException("there is no host called '" + host + "'", failure);
            } else if (!(cause instanceof BindException)) {
                throw failure;
            } else if (String.valueOf(cause.getMessage()).contains("in use")) {
                throw new BadInputException(
                        "port " + address.port() + " is in use; choose another with --port, or --port 0 for any",
                        failure);
            }
            throw new BadInputException(
                    "cannot listen on " + host + " port " + address.port() + ": " + cause.getMessage(), failure);
        }
    }
}
