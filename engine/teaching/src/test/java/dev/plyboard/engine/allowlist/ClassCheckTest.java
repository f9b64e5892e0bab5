package dev.plyboard.engine.allowlist;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** These sources are compiled and read, and never loaded. */
class ClassCheckTest {
    /** A member of a class, and the name by which it is refused. */
    private static final String ATTEMPTS = """
            Object o = new java.io.File("notes.txt");                         | java.io.File
            Object o = java.nio.file.Path.of("notes.txt");                    | java.nio.file.Path
            void f() throws Exception { new java.io.PrintStream("notes"); }   | new java.io.PrintStream
            void f() throws Exception { new Formatter("notes.txt"); }         | java.util.Formatter
            void f(java.io.File f) throws Exception { new Scanner(f); }       | java.io.File
            void f(java.net.Socket s) { s.isClosed(); }                       | java.net.Socket
            Object o = new ProcessBuilder();                                  | java.lang.ProcessBuilder
            Object o = Runtime.getRuntime();                                  | java.lang.Runtime
            static { System.exit(0); }                                        | java.lang.System.exit
            java.util.function.IntConsumer end = System::exit;                | java.lang.System.exit
            java.util.function.Supplier<Object> make = Thread::new;           | java.lang.Thread
            Object o = System.getenv("NAME");                                 | java.lang.System.getenv
            Object o = System.getProperty("name");                            | java.lang.System.getProperty
            Object o = Integer.getInteger("name");                            | java.lang.Integer.getInteger
            void f() { System.setOut(System.err); }                           | java.lang.System.setOut
            Object o = java.io.FileDescriptor.out;                            | java.io.FileDescriptor
            Object o = getClass().getDeclaredFields();                        | java.lang.Class.getDeclaredFields
            Object o = getClass().getClassLoader();                           | java.lang.Class.getClassLoader
            Object o = getClass().getResourceAsStream("notes.txt");           | java.lang.Class.getResourceAsStream
            void f() throws Exception { Class.forName("Reversi"); }           | java.lang.Class.forName
            Object o = java.lang.invoke.MethodHandles.lookup();               | java.lang.invoke.MethodHandles
            Object o = StackWalker.getInstance();                             | java.lang.StackWalker
            Object o = ServiceLoader.load(Game.class);                        | java.util.ServiceLoader
            Object o = ResourceBundle.getBundle("notes");                     | java.util.ResourceBundle
            Object o = dev.plyboard.api.capability.Textbook.packedWith(null); | dev.plyboard.api.capability.Textbook.packedWith
            Object o = dev.plyboard.engine.catalogue.Catalogue.of();          | dev.plyboard.engine.catalogue.Catalogue
            Object o = new Variant("a", "b", Optional.of(Timer.class));       | java.util.Timer
            Object o = new Thread[1][1];                                      | java.lang.Thread
            void f(java.io.ObjectInput in) throws Exception { in.read(); }    | java.io.ObjectInput
            Object o = (java.util.concurrent.Executor) Runnable::run;         | java.util.concurrent.Executor
            class Loader extends ClassLoader {}                               | java.lang.ClassLoader
            class Own extends ArrayList<Own> { Object o = parallelStream(); } | java.util.Collection.parallelStream
            Object o = java.util.stream.IntStream.of(1).parallel();           | java.util.stream.IntStream.parallel
            void f() throws Exception { wait(); }                             | java.lang.Object.wait
            void f(int[] a) throws Exception { a.wait(); }                    | java.lang.Object.wait
            protected void finalize() {}                                      | java.lang.Object.finalize
            native void f();                                                  | native method f
            class Own extends Error { Object o = new Own().getStackTrace(); }  | java.lang.StackTraceElement
            interface I { StackTraceElement[] getStackTrace(); } class E extends Error implements I {} | java.lang.StackTraceElement
            """;

    @TestFactory
    Stream<DynamicTest> eachAttemptIsRefusedByNameFileAndLine() throws IOException {
        List<String[]> rows = ATTEMPTS.lines().map(row -> row.split(" +\\| ")).toList();
        Classes all = compile(IntStream.range(0, rows.size())
                .mapToObj(i -> new Source("Work" + i + ".java", "class Work" + i + " {\n\n" + rows.get(i)[0] + "\n}"))
                .toArray(Source[]::new));
        List<Refusal> refusals = ClassCheck.refusalsIn(all);
        return IntStream.range(0, rows.size())
                .mapToObj(i -> DynamicTest.dynamicTest(
                        rows.get(i)[0],
                        () -> assertThat(refusals)
                                .filteredOn(refusal -> refusal.file().equals("Work" + i + ".java"))
                                .map(Refusal::toString)
                                .anyMatch(text -> text.endsWith(" " + rows.get(i)[1] + " (Work" + i + ".java:3)"))));
    }

    @Test
    void aClassMayNotPoseAsOneOfPlyboardsOrJavas() throws IOException {
        Classes classes = compile(
                new Source("A.java", "// Mine.\npackage dev.plyboard.engine.catalogue; class Catalogue {}"),
                new Source("B.java", "package com.sun.crypto.provider; class SunJCE {}"));
        assertThat(ClassCheck.refusalsIn(classes))
                .map(Refusal::toString)
                .containsExactly(
                        "may not declare dev.plyboard.engine.catalogue.Catalogue in a package of Java's or Plyboard's (A.java:2)",
                        "may not declare com.sun.crypto.provider.SunJCE in a package of Java's or Plyboard's (B.java:1)");
    }

    @Test
    void whatStudentsUsuallyWriteIsAllowed() throws IOException {
        try (InputStream in = getClass().getResourceAsStream("/allowlist/Idioms.java.txt")) {
            assertThat(ClassCheck.refusalsIn(compile(new Source("Idioms.java", new String(in.readAllBytes(), UTF_8)))))
                    .isEmpty();
        }
    }

    private static Classes compile(Source... sources) throws IOException {
        return new SourceCompiler(SharedApi.ENGINE.classPath(), SourceCompiler.GAME_IMPORTS).compile(List.of(sources));
    }
}
