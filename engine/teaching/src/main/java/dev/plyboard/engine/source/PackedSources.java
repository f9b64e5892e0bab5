package dev.plyboard.engine.source;

import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.source.JavaFile.Method;
import java.lang.StackWalker.StackFrame;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;

/** The sources that games pack as resources under {@value SharedApi#SOURCES}. Each is read once. */
public final class PackedSources {

    private static final ClassValue<Optional<JavaFile>> FILES = new ClassValue<>() {
        @Override
        protected Optional<JavaFile> computeValue(Class<?> host) {
            return textOf(host).map(JavaFile::new);
        }
    };

    private PackedSources() {}

    /** The method that a call is in. Without its source, that is just a name and a line. */
    public static Excerpt at(StackFrame call) {
        Class<?> type = call.getDeclaringClass();
        int line = call.getLineNumber();
        String name = call.getMethodName().replaceAll("^lambda\\$|\\$\\d+$", "");
        return fileOf(type)
                .flatMap(file -> file.methodAt(line).map(method -> excerpt(type, file, method, line)))
                .orElseGet(() -> new Excerpt(nameOf(type) + "." + name, fileName(type), line, List.of(), line));
    }

    /** Whether a call is in a method that only passes on the words of its caller. */
    public static boolean onlyRelays(StackFrame call) {
        return fileOf(call.getDeclaringClass())
                .flatMap(file -> file.methodAt(call.getLineNumber()))
                .filter(Method::relays)
                .isPresent();
    }

    /** A method of a class or of one that it extends. Among overloads the longest does the work. */
    public static Optional<Excerpt> method(Class<?> type, String name) {
        return lineage(type)
                .flatMap(owner -> fileOf(owner).stream()
                        .flatMap(file -> file.methods().stream()
                                .filter(method -> method.name().equals(name))
                                .max(Comparator.comparingInt(method -> method.last() - method.first()))
                                .map(method -> excerpt(owner, file, method, method.declared()))
                                .stream()))
                .findFirst();
    }

    /** Each rule id that a class's code refuses moves with, and a method that does so. The class's own come first. */
    public static List<Map.Entry<String, Excerpt>> refusals(Class<?> type) {
        return lineage(type)
                .flatMap(owner -> fileOf(owner).stream().flatMap(file -> refusals(owner, file)))
                .toList();
    }

    private static Stream<Map.Entry<String, Excerpt>> refusals(Class<?> type, JavaFile file) {
        return file.methods().stream()
                .flatMap(method -> method.ruleIds().stream()
                        .map(id -> Map.entry(
                                id,
                                excerpt(type, file, method, method.declared()).pointingAt(id))));
    }

    /** The comment on a class as plain text. */
    public static Optional<String> commentOn(Class<?> type) {
        return fileOf(type).flatMap(file -> file.commentOn(type.getSimpleName()));
    }

    private static Stream<Class<?>> lineage(Class<?> type) {
        return Stream.iterate(type, Objects::nonNull, Class::getSuperclass);
    }

    private static Excerpt excerpt(Class<?> type, JavaFile file, Method method, int line) {
        return new Excerpt(
                nameOf(type) + "." + method.name(), fileName(type), method.first(), file.linesOf(method), line);
    }

    private static String nameOf(Class<?> type) {
        return (type.isAnonymousClass() ? type.getNestHost() : type).getSimpleName();
    }

    private static String fileName(Class<?> type) {
        return type.getNestHost().getSimpleName() + ".java";
    }

    private static Optional<JavaFile> fileOf(Class<?> type) {
        return FILES.get(type.getNestHost());
    }

    /** The file that declares a top-level class. */
    public static Optional<String> textOf(Class<?> type) {
        return Optional.ofNullable(type.getClassLoader())
                .flatMap(loader -> Source.carriedBy(loader, type.getName().replace('.', '/') + ".java"))
                .map(Source::text);
    }
}
