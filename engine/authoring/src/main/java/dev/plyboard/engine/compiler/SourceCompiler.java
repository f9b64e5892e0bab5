package dev.plyboard.engine.compiler;

import dev.plyboard.api.BadInputException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/**
 * The JDK's compiler, from text to bytes. It runs none of the code that it is given.
 *
 * <pre>{@code
 * Classes classes = new SourceCompiler(SharedApi.ENGINE.classPath(), List.of()).compile(List.of(Source.read(file)));
 * }</pre>
 *
 * @param importedPackages packages that a source may use without importing them
 */
public record SourceCompiler(List<Path> classPath, List<String> importedPackages) {
    /** What a game in one file may use without importing it. */
    public static final List<String> GAME_IMPORTS =
            List.of("dev.plyboard.api", "dev.plyboard.api.grid", "dev.plyboard.api.view", "java.util");

    private static final int MOST_ERRORS_SHOWN = 5;

    /** The classes of these sources, with all that a debugger needs, or a {@link CompileException}. */
    public Classes compile(List<Source> sources) throws IOException {
        JavaCompiler javac = javac();
        Classes classes = new Classes();
        DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
        try (StandardJavaFileManager files = javac.getStandardFileManager(null, Locale.ROOT, StandardCharsets.UTF_8)) {
            files.setLocationFromPaths(StandardLocation.CLASS_PATH, classPath);
            files.setLocationFromPaths(StandardLocation.SOURCE_PATH, List.of());
            List<SourceFile> units = new ArrayList<>();
            for (Source source : sources) {
                int importsAt = importedPackages.isEmpty()
                        ? 0
                        : SourceOutline.of(source).packageEnd();
                units.add(new SourceFile(source, importedPackages, importsAt));
            }
            List<String> options = List.of("-g", "-proc:none", "-Xlint:none");
            if (javac.getTask(Writer.nullWriter(), writingTo(classes, files), diagnostics, options, null, units)
                    .call()) {
                return classes;
            }
        }
        List<Diagnostic<? extends JavaFileObject>> errors = diagnostics.getDiagnostics().stream()
                .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
                .toList();
        // Our imports must not break a file that is sound without them, as one that imports java.awt.* may be.
        if (!importedPackages.isEmpty()
                && errors.stream().anyMatch(error -> "compiler.err.ref.ambiguous".equals(error.getCode()))) {
            return new SourceCompiler(classPath, List.of()).compile(sources);
        }
        throw new CompileException(show(errors));
    }

    static JavaCompiler javac() {
        JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
        if (javac == null) {
            throw new BadInputException("this Java has no compiler; source files need a JDK");
        }
        return javac;
    }

    private static String show(List<Diagnostic<? extends JavaFileObject>> errors) {
        String more = errors.size() > MOST_ERRORS_SHOWN ? "\nand " + (errors.size() - MOST_ERRORS_SHOWN) + " more" : "";
        return errors.stream()
                .limit(MOST_ERRORS_SHOWN)
                .map(error ->
                        error.getSource() instanceof SourceFile file ? file.show(error) : error.getMessage(Locale.ROOT))
                .collect(Collectors.joining("\n", "", more));
    }

    private static JavaFileManager writingTo(Classes classes, StandardJavaFileManager files) {
        return new ForwardingJavaFileManager<>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                    Location location, String className, JavaFileObject.Kind kind, FileObject sibling) {
                return new SimpleJavaFileObject(URI.create("class:/compiled"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                classes.add(className, toByteArray(), ((SourceFile) sibling).source);
                            }
                        };
                    }
                };
            }
        };
    }
}
