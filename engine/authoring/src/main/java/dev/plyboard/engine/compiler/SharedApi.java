package dev.plyboard.engine.compiler;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Catalogue;
import dev.plyboard.sgf.SgfNode;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What an author's code may use of the running program. */
public enum SharedApi {
    /** The API, the engine, SGF syntax and the null annotations, which is all that a student's submission gets. */
    ENGINE,
    /** Also the built-in games, which a plugin may build on. */
    WITH_GAMES;

    /** Where among its resources a game keeps the source of its rules. */
    public static final String SOURCES = "META-INF/sources/";

    private static final List<String> PACKAGES =
            List.of("dev.plyboard.api", "dev.plyboard.engine", "dev.plyboard.sgf", "org.jspecify");

    /** A class of each of the engine's modules, by name since some of those build on this one. */
    private static final List<String> OF_EACH_MODULE = List.of(
            "tree.Node",
            "record.Records",
            "player.Player",
            "match.Match",
            "picture.Picture",
            "compiler.SharedApi",
            "exercise.Exercise");

    /** Found once, when first needed. */
    private static final class BuiltIn {
        static final List<Game<?, ?>> GAMES =
                Catalogue.discover(SharedApi.class.getClassLoader()).loadedGames();
    }

    /** Whether a class, named with dots, lies in one of the shared packages or below it. */
    public boolean includes(String className) {
        return Stream.concat(PACKAGES.stream(), games().map(Class::getPackageName))
                .anyMatch(shared -> className.startsWith(shared + "."));
    }

    /** The jars or class folders that hold those packages. */
    public List<Path> classPath() {
        Stream<Class<?>> engine = Stream.concat(
                Stream.of(Game.class, SgfNode.class, Nullable.class),
                OF_EACH_MODULE.stream().flatMap(SharedApi::ifInstalled));
        return Stream.concat(engine, games())
                .map(SharedApi::location)
                .distinct()
                .toList();
    }

    /** A parent loader that shows the JDK and those packages alone, so that a plugin may bring any library. */
    public ClassLoader loader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (!includes(name)) {
                    throw new ClassNotFoundException(name);
                }
                return SharedApi.class.getClassLoader().loadClass(name);
            }
        };
    }

    private Stream<Class<?>> games() {
        return this == ENGINE ? Stream.empty() : BuiltIn.GAMES.stream().map(Object::getClass);
    }

    private static Stream<Class<?>> ifInstalled(String name) {
        try {
            return Stream.of(SharedApi.class.getClassLoader().loadClass("dev.plyboard.engine." + name));
        } catch (ClassNotFoundException moduleLeftOut) {
            return Stream.empty();
        }
    }

    /** The jar or folder that a class came from. */
    public static Path location(Class<?> type) {
        return Path.of(URI.create(
                type.getProtectionDomain().getCodeSource().getLocation().toString()));
    }
}
