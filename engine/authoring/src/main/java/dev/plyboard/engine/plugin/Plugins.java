package dev.plyboard.engine.plugin;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.GameClasses;
import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Adds plugins to a catalogue. What is wrong with one becomes a problem of the catalogue, and hides no other game. Of
 * two games with one id, the first stays, but any plugin outranks the shelf.
 *
 * <pre>{@code
 * Catalogue all = new Plugins(builtIn, cache).add(Path.of("Hex.java")).addAnyIn(installed).catalogue();
 * }</pre>
 */
public final class Plugins {
    private final ClassCache cache;
    private final Catalogue builtIn;
    private final List<Game<?, ?>> games = new ArrayList<>();
    private final List<String> problems = new ArrayList<>();
    private final Map<String, String> ownerOfId = new HashMap<>();
    private final Set<Path> loaded = new HashSet<>();

    /** Starts from a catalogue, and keeps what it compiles in a folder that it makes when it must. */
    public Plugins(Catalogue builtIn, Path cacheFolder) {
        cache = new ClassCache(cacheFolder);
        this.builtIn = builtIn;
        builtIn.loadedGames().forEach(game -> ownerOfId.put(game.id(), "a built-in game"));
    }

    /** Loads a jar, a source file, a folder of those, or a folder of classes with a service entry. */
    public Plugins add(Path path) {
        if (!Files.isDirectory(path) || Files.exists(path.resolve(JarPlugin.SERVICE_ENTRY))) {
            load(path);
        } else if (loadEachIn(path) == 0) {
            report(path, "the folder holds no jar and no .java file");
        }
        return this;
    }

    /** Loads the jars and source files in a folder, which may be empty or missing. */
    public Plugins addAnyIn(Path folder) {
        if (Files.isDirectory(folder)) {
            loadEachIn(folder);
        }
        return this;
    }

    public Catalogue catalogue() {
        return builtIn.withPlugins(games, problems);
    }

    private int loadEachIn(Path folder) {
        try (Stream<Path> entries = Files.list(folder)) {
            List<Path> plugins = entries.filter(path -> endsWith(path, ".jar") || endsWith(path, SourcePlugin.SUFFIX))
                    .filter(path -> !path.getFileName().toString().startsWith("."))
                    .sorted()
                    .toList();
            plugins.forEach(this::load);
            return plugins.size();
        } catch (IOException e) {
            report(folder, "the folder cannot be read");
            return 1;
        }
    }

    private void load(Path path) {
        try {
            if (!Files.exists(path)) {
                report(path, "no such file or folder");
            } else if (!Files.isReadable(path)) {
                report(path, "permission denied");
            } else if (loaded.add(path.toRealPath())) {
                Plugin plugin = endsWith(path, SourcePlugin.SUFFIX) && Files.isRegularFile(path)
                        ? new SourcePlugin(path).open(Blame.PLUGIN + path, cache)
                        : JarPlugin.open(path, Blame.PLUGIN + path);
                plugin.gameClasses().forEach(name -> admit(path, plugin.loader(), name));
            }
        } catch (CompileException e) {
            report(path, "it does not compile\n" + e.getMessage());
        } catch (BadInputException e) {
            report(path, String.valueOf(e.getMessage()));
        } catch (IOException | ClassNotFoundException | RuntimeException | LinkageError e) {
            report(path, "it cannot be loaded: " + Blame.describe(e));
        }
    }

    private void admit(Path path, ClassLoader loader, String className) {
        String name = PlainText.excerpt(className);
        try {
            Game<?, ?> game = make(loader.loadClass(className));
            String owner = ownerOfId.putIfAbsent(game.id(), Blame.PLUGIN + path);
            if (owner == null) {
                games.add(game);
            } else {
                report(
                        path,
                        "the id '" + game.id() + "' is already taken by " + owner + ", so " + name + " is left out");
            }
        } catch (ClassNotFoundException e) {
            report(path, "its service entry names " + name + ", but it holds no such class");
        } catch (InvocationTargetException e) {
            report(path, "the constructor of " + name + " threw " + Blame.describe(e));
        } catch (ReflectiveOperationException e) {
            report(path, name + " needs a constructor without arguments");
        } catch (UnsupportedClassVersionError e) {
            report(
                    path,
                    name + " was compiled for a newer Java than "
                            + Runtime.version().feature());
        } catch (BadInputException e) {
            report(path, name + ": " + e.getMessage());
        } catch (RuntimeException | Error e) {
            report(path, name + " threw " + Blame.describe(e));
        }
    }

    private static Game<?, ?> make(Class<?> type) throws ReflectiveOperationException {
        if (!Game.class.isAssignableFrom(type)) {
            throw new BadInputException("it does not implement " + Game.class.getName());
        }
        Game<?, ?> game = GameClasses.make(type);
        if (!Spelling.isId(game.id())) {
            throw new BadInputException(
                    "an id is lower-case letters, digits and hyphens, not '" + PlainText.excerpt(game.id()) + "'");
        } else if (game.variants().isEmpty()) {
            throw new BadInputException("it has no variant");
        }
        // Lists of games and of record formats ask every game these, so one that cannot answer would spoil them all.
        Stream.of(game.title(), game.summary(), game.options(), game.sides(), game.settings(), game.capabilities())
                .forEach(answer -> Objects.requireNonNull(answer, "the game describes itself with null"));
        return game;
    }

    private void report(Path path, String cause) {
        problems.add(Blame.PLUGIN + path + ": " + cause);
    }

    private static boolean endsWith(Path path, String suffix) {
        return path.toString().toLowerCase(Locale.ROOT).endsWith(suffix);
    }
}
