package dev.plyboard.engine.scaffold;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.catalogue.PackedFiles;
import dev.plyboard.engine.file.AtomicFile;
import dev.plyboard.engine.file.OutputFiles;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** New files, by their paths within a folder. None is written if any would replace something. */
public final class Scaffold {
    private final Map<String, byte[]> files = new LinkedHashMap<>();

    private final Set<String> optional = new HashSet<>();

    /** Adds a file that is left alone if the folder already has it with this text. */
    void addUnlessThere(String path, String text) {
        optional.add(path);
        add(path, text);
    }

    public Scaffold add(String path, String text) {
        return add(path, text.getBytes(UTF_8));
    }

    /** Adds a resource of this package, with a value for each {@code {{name}}} in it. */
    Scaffold fill(String path, String template, Map<String, String> values) {
        String text = PackedFiles.text(Scaffold.class, template);
        for (Map.Entry<String, String> value : values.entrySet()) {
            text = text.replace("{{" + value.getKey() + "}}", value.getValue());
        }
        return add(path, text);
    }

    public Scaffold add(String path, byte[] content) {
        files.put(path, content.clone());
        return this;
    }

    /** The files as a zip. */
    public byte[] toZip() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                zip.putNextEntry(new ZipEntry(file.getKey()));
                zip.write(file.getValue());
            }
        }
        return bytes.toByteArray();
    }

    /** Writes the files and lists them, or throws a {@link BadInputException} that names what is in the way. */
    public List<Path> writeTo(Path folder) throws IOException {
        Map<String, byte[]> wanted = new LinkedHashMap<>(files);
        wanted.keySet()
                .removeIf(path -> optional.contains(path)
                        && OutputFiles.holds(folder.resolve(path), Objects.requireNonNull(files.get(path))));
        wanted.keySet().forEach(path -> requireFree(folder.resolve(path)));
        List<Path> written = new ArrayList<>();
        for (Map.Entry<String, byte[]> file : wanted.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Path parent = path.toAbsolutePath().resolveSibling("");
            if (!Files.isDirectory(parent)) {
                Files.createDirectories(parent);
            }
            AtomicFile.write(path, file.getValue());
            written.add(path);
        }
        return written;
    }

    private static void requireFree(Path file) {
        for (Path path = file; path != null; path = path.getParent()) {
            if (Files.exists(path, LinkOption.NOFOLLOW_LINKS) && (path.equals(file) || !Files.isDirectory(path))) {
                throw new BadInputException(path + " already exists, so nothing was written; choose another --dir");
            }
        }
    }
}
