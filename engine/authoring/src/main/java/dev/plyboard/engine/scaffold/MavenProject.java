package dev.plyboard.engine.scaffold;

import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.plugin.ApiVersion;
import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A Maven project that builds against the running Plyboard with nothing installed. It carries the API as a jar of its
 * own, in the system scope: a file repository would be hidden by a mirror of {@code *}, and would leave a copy in the
 * user's local repository that outlives this version.
 *
 * <pre>{@code
 * MavenProject.named("hex", SharedApi.ENGINE).add("src/main/java/hex/Hex.java", source).writeTo(folder);
 * }</pre>
 */
public final class MavenProject {
    private MavenProject() {}

    /** Where the API's jar keeps its own source, apart from that of rules, which explanations would step into. */
    private static final String API_SOURCES = "META-INF/api-sources/";

    /** The pom, with JUnit 5, and the API with its sources. The build makes {@code target/<artifactId>.jar}. */
    public static Scaffold named(String artifactId, SharedApi api) throws IOException {
        return new Scaffold()
                .fill("pom.xml", "pom.xml.txt", Map.of("id", artifactId, "api", Integer.toString(ApiVersion.CURRENT)))
                .add("lib/plyboard.jar", jarOf(api, ""))
                .add("lib/plyboard-sources.jar", jarOf(api, API_SOURCES, SharedApi.SOURCES));
    }

    /** The shared packages, from under some roots within each library. */
    private static byte[] jarOf(SharedApi api, String... roots) throws IOException {
        Scaffold jar = new Scaffold();
        for (Path library : api.classPath()) {
            try (FileSystem content = Files.isDirectory(library) ? null : FileSystems.newFileSystem(library)) {
                for (String root : roots) {
                    copy((content == null ? library : content.getPath("/")).resolve(root), api, jar);
                }
            }
        }
        return jar.toZip();
    }

    /** Plyboard's own files, without the annotations that belong to others. */
    private static void copy(Path root, SharedApi api, Scaffold jar) throws IOException {
        Path own = root.resolve("dev/plyboard");
        try (Stream<Path> files = Files.isDirectory(own) ? Files.walk(own) : Stream.empty()) {
            for (Path file : files.filter(Files::isRegularFile).sorted().toList()) {
                String name = root.relativize(file).toString().replace(File.separatorChar, '/');
                if (api.includes(name.replace('/', '.'))) {
                    jar.add(name, Files.readAllBytes(file));
                }
            }
        }
    }
}
