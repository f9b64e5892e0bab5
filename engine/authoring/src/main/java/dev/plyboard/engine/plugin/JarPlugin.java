package dev.plyboard.engine.plugin;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.compiler.SharedApi;
import java.io.IOException;
import java.io.InputStream;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.List;
import java.util.Optional;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.zip.ZipException;

/** A plugin in a jar, or in a folder of classes laid out like one. It names its games in a service entry. */
final class JarPlugin {
    static final String SERVICE_ENTRY = "META-INF/services/" + Game.class.getName();

    private static final int LONGEST_ENTRY = 1 << 20;

    private JarPlugin() {}

    static Plugin open(Path path, String loaderName) throws IOException {
        List<String> games = Files.isDirectory(path) ? declaredIn(path) : declaredInJar(path);
        URL[] urls = {path.toUri().toURL()};
        return new Plugin(new URLClassLoader(loaderName, urls, SharedApi.WITH_GAMES.loader()), games);
    }

    private static List<String> declaredInJar(Path jar) throws IOException {
        try (FileSystem content = FileSystems.newFileSystem(jar)) {
            return declaredIn(content.getPath("/"));
        } catch (ZipException | ProviderNotFoundException e) {
            throw new BadInputException("it is not a jar, a folder or a .java file", e);
        }
    }

    private static List<String> declaredIn(Path root) throws IOException {
        Path manifest = root.resolve(JarFile.MANIFEST_NAME);
        if (Files.exists(manifest)) {
            try (InputStream in = Files.newInputStream(manifest)) {
                Optional.ofNullable(new Manifest(in).getMainAttributes().getValue(ApiVersion.KEY))
                        .ifPresent(ApiVersion::require);
            }
        }
        List<String> games = serviceEntry(root.resolve(SERVICE_ENTRY))
                .lines()
                .map(line -> line.replaceAll("#.*|\uFEFF", "").strip())
                .filter(line -> !line.isEmpty())
                .distinct()
                .toList();
        if (games.isEmpty()) {
            throw new BadInputException("it holds no game; a jar names its games' classes in " + SERVICE_ENTRY);
        }
        return games;
    }

    private static String serviceEntry(Path entry) throws IOException {
        if (!Files.exists(entry)) {
            return "";
        }
        try (InputStream in = Files.newInputStream(entry)) {
            return new String(in.readNBytes(LONGEST_ENTRY), UTF_8);
        }
    }
}
