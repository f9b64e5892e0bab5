package dev.plyboard.cli.serve;

import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.options.PluginPaths;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.lesson.LessonPaths;
import dev.plyboard.engine.lesson.OwnLessons;
import dev.plyboard.engine.protocol.host.NamedEngines;
import dev.plyboard.web.Server;
import dev.plyboard.web.ServerDependencies;
import dev.plyboard.web.http.Address;
import dev.plyboard.web.workshop.WorkshopOptions;
import jakarta.inject.Inject;
import java.net.Inet4Address;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** Serves the browser board until the process is stopped. */
@Command(name = "serve", description = "Serve the browser board.")
public final class ServeCommand implements Callable<Integer> {
    private static final long MILLIS_BETWEEN_LOOKS = 200;

    @Option(names = "--port", paramLabel = "N", description = "The port, or 0 for any free one. Default: 8080.")
    int port = 8080;

    @Option(
            names = "--host",
            paramLabel = "H",
            description = "The address to listen on; 0.0.0.0 lets in other computers. Default: 127.0.0.1.")
    String host = Address.LOOPBACK;

    @Option(
            names = "--allow-host",
            paramLabel = "NAME",
            description = "Another name by which browsers reach the server. Repeatable.")
    List<String> aliases = new ArrayList<>();

    @Option(
            names = "--lessons",
            paramLabel = "PATH",
            description = "Add a lesson, or a folder of them, and follow changes to it. Repeatable.")
    List<Path> lessonPaths = new ArrayList<>();

    @Option(
            names = "--collection",
            paramLabel = "PATH",
            description = "Offer the games in a folder or archive, to search and explore. Repeatable.")
    List<Path> collections = new ArrayList<>();

    @Option(
            names = "--assign",
            paramLabel = "GAME",
            description = "Set a game in the workshop, and withhold the plugins' code. Repeatable.")
    List<String> assigned = new ArrayList<>();

    @Option(
            names = "--engine",
            paramLabel = "'NAME GAME COMMAND'",
            description = "Offer an outside engine, besides those of engines.txt. Repeatable.")
    List<String> engines = new ArrayList<>();

    @Option(names = "--class", description = "Let everybody who reaches the server run code in the workshop.")
    boolean openToClass;

    private final ServerDependencies dependencies;
    private final Console console;
    private final PluginPaths plugins;

    @Inject
    ServeCommand(ServerDependencies dependencies, Console console, PluginPaths plugins) {
        this.plugins = plugins;
        this.dependencies = dependencies;
        this.console = console;
    }

    @Override
    public Integer call() throws SocketException, InterruptedException {
        LessonPaths lessons = LessonPaths.withInstalled(lessonPaths, dependencies.data());
        Stamps stamps = stampsOf(lessons);
        Address address = new Address(host, port, aliases);
        NamedEngines named = dependencies.players().engines().behind(engines);
        named.all().forEach(this::warnOfUnknownGames);
        ServerDependencies withEngines =
                dependencies.with(dependencies.players().with(() -> named));
        try (Server server = Server.start(address, withEngines, new WorkshopOptions(assigned, openToClass))) {
            if (!plugins.given().isEmpty()) {
                server.reloadGames();
            }
            offer(lessons, server);
            collections.forEach(server::offerCollection);
            if (console.wantsJson()) {
                console.print(new Fields()
                        .put("url", server.url())
                        .put("savedGames", server.savedGamesUrl())
                        .put("workshop", server.workshopUrl()));
            } else {
                console.say("Plyboard is at " + server.url());
                if (address.isWildcard()) {
                    printAddressesForOthers(URI.create(server.url()).getPort());
                }
                console.say("Every saved game, for you alone: " + server.savedGamesUrl());
                console.say(
                        openToClass
                                ? "The workshop, for all who reach this server: " + server.url() + "workshop"
                                : "The workshop, for you alone: " + server.workshopUrl());
                console.say("Stop with Ctrl-C. Games are saved as they are played.");
            }
            console.flush();
            if (plugins.given().isEmpty() && lessons.paths().isEmpty()) {
                server.join();
            } else {
                reloadOnSave(server, lessons, stamps);
            }
        }
        return Exit.DONE;
    }

    /** A change is loaded once it has stood for one look, since an editor or a build may write in several steps. */
    private void reloadOnSave(Server server, LessonPaths lessons, Stamps first) throws InterruptedException {
        Stamps loaded = first;
        for (Stamps before = loaded; ; ) {
            Thread.sleep(MILLIS_BETWEEN_LOOKS);
            Stamps now = stampsOf(lessons);
            if (now.equals(before) && !now.equals(loaded)) {
                if (!now.plugins().equals(loaded.plugins())) {
                    reloadPlugins(server);
                }
                if (offer(lessons, server)) {
                    console.err().println("Reloaded the lessons.");
                }
                loaded = now;
            }
            before = now;
        }
    }

    private void warnOfUnknownGames(NamedEngines.Named engine) {
        for (String game : engine.games()) {
            List<String> parts = List.of(game.split("/", 2));
            if (dependencies.catalogue().find(parts.get(0)).stream()
                    .flatMap(installed -> installed.variants().stream())
                    .noneMatch(variant -> parts.size() == 1 || variant.id().equals(parts.get(1)))) {
                console.warn("the engine " + engine.name() + " is for " + game + ", which is not installed");
            }
        }
    }

    private record Stamps(List<String> plugins, List<String> lessons) {}

    private Stamps stampsOf(LessonPaths lessons) {
        return new Stamps(plugins.stamp(), lessons.stamp());
    }

    private void reloadPlugins(Server server) {
        Catalogue later = plugins.load();
        later.problems().forEach(console::warn);
        dependencies.catalogue().update(later);
        server.reloadGames();
        if (later.problems().isEmpty()) {
            console.err().println("Reloaded the plugins.");
        }
    }

    /** Says whether there are lessons, and all of them are sound. */
    private boolean offer(LessonPaths lessons, Server server) {
        if (lessons.paths().isEmpty()) {
            return false;
        }
        OwnLessons own = lessons.load(dependencies.catalogue());
        own.problems().forEach(console::warn);
        server.offer(own);
        return own.faults().isEmpty();
    }

    private void printAddressesForOthers(int boundPort) throws SocketException {
        NetworkInterface.networkInterfaces()
                .flatMap(NetworkInterface::inetAddresses)
                .filter(own -> own instanceof Inet4Address && !own.isLoopbackAddress())
                .forEach(own ->
                        console.say("From other computers: http://" + own.getHostAddress() + ":" + boundPort + "/"));
    }
}
