package dev.plyboard.engine.compiler;

import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** What an author's code may use of the running program: the API, the engine, SGF syntax and the null annotations. */
public final class SharedApi {
    /** Each with its subpackages. */
    public static final List<String> PACKAGES =
            List.of("dev.plyboard.api", "dev.plyboard.engine", "dev.plyboard.sgf", "org.jspecify");

    private SharedApi() {}

    /** The jars or class folders that hold those packages. */
    public static List<Path> classPath() {
        return Stream.of(
                        "dev.plyboard.api.Game",
                        SharedApi.class.getName(),
                        "dev.plyboard.sgf.package-info",
                        "org.jspecify.annotations.Nullable")
                .flatMap(SharedApi::location)
                .distinct()
                .toList();
    }

    /** A parent loader that shows the JDK and those packages alone, so that a plugin may bring any library. */
    public static ClassLoader loader() {
        return new ClassLoader(ClassLoader.getPlatformClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                if (PACKAGES.stream().noneMatch(shared -> name.startsWith(shared + "."))) {
                    throw new ClassNotFoundException(name);
                }
                return SharedApi.class.getClassLoader().loadClass(name);
            }
        };
    }

    private static Stream<Path> location(String className) {
        try {
            Class<?> type = Class.forName(className, false, SharedApi.class.getClassLoader());
            return Stream.of(Path.of(
                    type.getProtectionDomain().getCodeSource().getLocation().toURI()));
        } catch (ClassNotFoundException | URISyntaxException absent) {
            // The engine can run without the SGF module.
            return Stream.empty();
        }
    }
}
