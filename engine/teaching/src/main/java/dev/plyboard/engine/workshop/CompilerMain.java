package dev.plyboard.engine.workshop;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.allowlist.ClassCheck;
import dev.plyboard.engine.allowlist.Refusal;
import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.compiler.CompileException;
import dev.plyboard.engine.compiler.SharedApi;
import dev.plyboard.engine.compiler.Source;
import dev.plyboard.engine.compiler.SourceCompiler;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.util.Base64;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The program in a {@link SubmissionCompiler}'s JVM. It compiles and checks one submission after another, and runs none. */
final class CompilerMain {
    private static final int MOST_MEGABYTES = 4;
    private static final int MOST_REFUSALS = 5;
    private static final int MOST_LINES = 50;
    private static final int LONGEST_LINE = 300;

    private CompilerMain() {}

    /** A request is the imported packages, and then each file's name and text. An answer is a jar in Base64. */
    public static void main(String[] arguments) {
        ParentPipe parent = new ParentPipe(arguments);
        parent.watch(parent::overtime);
        while (true) {
            List<String> request = parent.next();
            parent.restartClock();
            parent.send(compile(request));
        }
    }

    private static CallResult compile(List<String> request) {
        List<String> imported = Stream.of(request.get(0).split(" "))
                .filter(name -> !name.isEmpty())
                .toList();
        List<Source> sources = IntStream.iterate(1, i -> i < request.size(), i -> i + 2)
                .mapToObj(i -> new Source(request.get(i), request.get(i + 1)))
                .toList();
        try {
            Classes classes = new SourceCompiler(SharedApi.ENGINE.classPath(), imported).compile(sources);
            if (classes.names().stream()
                            .mapToLong(name -> classes.bytesOf(name).length)
                            .sum()
                    > MOST_MEGABYTES << 20) {
                return CallResult.trouble(Status.NOT_COMPILED, "compiles to more than " + MOST_MEGABYTES + " MB");
            }
            List<Refusal> refusals = ClassCheck.refusalsIn(classes);
            return refusals.isEmpty()
                    ? new CallResult(Status.PASSED, Base64.getEncoder().encodeToString(classes.toJar()), "")
                    : CallResult.trouble(
                            Status.REFUSED,
                            shortened(refusals.stream().limit(MOST_REFUSALS).map(Refusal::toString)));
        } catch (CompileException e) {
            return CallResult.trouble(
                    Status.NOT_COMPILED,
                    "does not compile\n"
                            + shortened(String.valueOf(e.getMessage()).lines()));
        } catch (BadInputException | IOException e) {
            return CallResult.trouble(Status.UNREADABLE, String.valueOf(e.getMessage()));
        } catch (RuntimeException | Error e) {
            // An overflowing stack may have left a class half made, so this JVM takes no further submission.
            return CallResult.trouble(Status.MEMORY_LIMIT, "failed; is something nested very deeply?");
        }
    }

    private static String shortened(Stream<String> lines) {
        return lines.limit(MOST_LINES)
                .map(line -> PlainText.cut(line, LONGEST_LINE))
                .collect(Collectors.joining("\n"));
    }
}
