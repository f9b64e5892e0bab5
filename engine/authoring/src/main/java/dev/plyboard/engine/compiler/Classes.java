package dev.plyboard.engine.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import java.util.zip.ZipOutputStream;
import org.jspecify.annotations.Nullable;

/** Compiled classes in memory with their sources, to be loaded or kept as a jar. */
public final class Classes {
    private static final Pattern SOURCE = Pattern.compile(SharedApi.SOURCES + "(.*)\\.java");

    private static final String ORIGINS = "META-INF/origins.properties";

    private static final String TEXTS = "META-INF/texts.properties";

    private final Map<String, byte[]> byName = new TreeMap<>();
    private final Properties fileOfClass = new Properties();
    private final Properties textOfFile = new Properties();

    Classes() {}

    void add(String name, byte[] code, Source source) {
        byName.put(name, code);
        fileOfClass.setProperty(name, source.fileName());
        textOfFile.setProperty(source.fileName(), source.text());
    }

    /** The classes of a jar that {@link #toJar} made. */
    public static Classes fromJar(byte[] jar) throws IOException {
        Classes classes = new Classes();
        try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(jar))) {
            for (ZipEntry entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
                switch (entry.getName()) {
                    case ORIGINS -> classes.fileOfClass.load(zip);
                    case TEXTS -> classes.textOfFile.load(zip);
                    default ->
                        classes.byName.put(
                                entry.getName().replaceFirst("\\.class$", "").replace('/', '.'), zip.readAllBytes());
                }
            }
        }
        return classes;
    }

    public byte[] toJar() throws IOException {
        ByteArrayOutputStream jar = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(jar)) {
            for (Map.Entry<String, byte[]> compiled : byName.entrySet()) {
                zip.putNextEntry(new ZipEntry(compiled.getKey().replace('.', '/') + ".class"));
                zip.write(compiled.getValue());
            }
            zip.putNextEntry(new ZipEntry(ORIGINS));
            fileOfClass.store(zip, null);
            zip.putNextEntry(new ZipEntry(TEXTS));
            textOfFile.store(zip, null);
        }
        return jar.toByteArray();
    }

    /** The binary names, in order. */
    public Set<String> names() {
        return Collections.unmodifiableSet(byName.keySet());
    }

    /** The class file of one of the {@link #names}. */
    public byte[] bytesOf(String className) {
        return Objects.requireNonNull(byName.get(className), className).clone();
    }

    /** The file that declares a class, without its folders. */
    public Optional<Source> sourceOf(String className) {
        return Optional.ofNullable(fileOfClass.getProperty(className))
                .map(file -> new Source(file, textOfFile.getProperty(file, "")));
    }

    /** A new loader of these classes, which serves their sources where a jar would. Its name shows in stack traces. */
    public ClassLoader loader(String loaderName, ClassLoader parent) {
        return new ClassLoader(loaderName, parent) {
            @Override
            public @Nullable InputStream getResourceAsStream(String name) {
                Matcher path = SOURCE.matcher(name);
                Optional<Source> source =
                        path.matches() ? sourceOf(path.group(1).replace('/', '.')) : Optional.empty();
                return source.isPresent()
                        ? new ByteArrayInputStream(source.get().text().getBytes(UTF_8))
                        : super.getResourceAsStream(name);
            }

            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = byName.get(name);
                if (bytes == null) {
                    throw new ClassNotFoundException(name);
                }
                return defineClass(name, bytes, 0, bytes.length);
            }
        };
    }
}
