package dev.plyboard.cli;

import com.google.inject.ProvisionException;
import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Console;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.options.GlobalOptions;
import dev.plyboard.cli.prompt.CancelledException;
import dev.plyboard.cli.report.ReportedException;
import dev.plyboard.engine.player.PlayerFailedException;
import dev.plyboard.engine.text.Blame;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.util.List;
import picocli.CommandLine.ExecutionException;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.UnmatchedArgumentException;

/** Turns whatever a command throws into a line or two on standard error, and an exit code. */
final class FailureReporter {
    private final Console console;
    private final GlobalOptions globals;

    FailureReporter(Console console, GlobalOptions globals) {
        this.console = console;
        this.globals = globals;
    }

    int report(Throwable thrown) {
        Throwable failure = unwrap(thrown);
        if (failure instanceof CancelledException) {
            return Exit.INTERRUPTED;
        } else if (globals.debug()) {
            failure.printStackTrace(console.err());
        }
        if (failure instanceof ReportedException reported) {
            console.report(reported::report);
            return fail(String.valueOf(reported.getMessage()), reported.exitCode());
        } else if (failure instanceof BadInputException) {
            return fail(String.valueOf(failure.getMessage()), Exit.BAD_INPUT);
        } else if (failure instanceof PlayerFailedException) {
            return fail("the player failed: " + failure.getMessage(), Exit.FAILED);
        } else if (failure instanceof ParameterException usage) {
            return fail(explain(usage), Exit.BAD_INPUT);
        } else if (failure instanceof IOException trouble) {
            return fail(explain(trouble), Exit.BAD_INPUT);
        } else if (failure instanceof InvalidPathException name) {
            return fail(explain(name), Exit.BAD_INPUT);
        } else if (failure instanceof OutOfMemoryError) {
            return fail("out of memory; allow more, as with JAVA_OPTS=-Xmx4g", Exit.FAILED);
        }
        String cause = Blame.plugin(failure)
                .map(plugin -> plugin + ": " + Blame.describe(failure))
                .orElseGet(() -> PlainText.line(failure.toString()));
        return fail(cause + "\nRun again with --debug to see where.", Exit.FAILED);
    }

    private int fail(String message, int exitCode) {
        console.error(message);
        return exitCode;
    }

    private static Throwable unwrap(Throwable thrown) {
        Throwable failure = thrown;
        while (isWrapper(failure) && failure.getCause() != null) {
            failure = failure.getCause();
        }
        return failure;
    }

    private static boolean isWrapper(Throwable failure) {
        return failure instanceof ExecutionException
                || failure instanceof ProvisionException
                || failure instanceof UncheckedIOException
                || failure instanceof java.util.concurrent.ExecutionException
                || failure instanceof java.util.concurrent.CompletionException;
    }

    /** Several of the JDK's file errors carry nothing but a path. */
    private static String explain(IOException trouble) {
        String message = String.valueOf(trouble.getMessage());
        if (trouble instanceof NoSuchFileException) {
            return message + ": no such file or folder";
        } else if (trouble instanceof AccessDeniedException) {
            return message + ": permission denied";
        } else if (trouble instanceof FileAlreadyExistsException) {
            return message + ": already exists";
        }
        return trouble instanceof NotDirectoryException ? message + ": not a folder" : message;
    }

    private static String explain(InvalidPathException name) {
        String locale =
                name.getInput().contains("\uFFFD") ? "; Java has no locale to read it in, so set LC_ALL=C.UTF-8" : "";
        return "'" + PlainText.excerpt(name.getInput()) + "' cannot be a file's name" + locale;
    }

    private static String explain(ParameterException usage) {
        if (usage.getCause() instanceof InvalidPathException name) {
            return explain(name);
        }
        String command = usage.getCommandLine().getCommandSpec().qualifiedName();
        String help = "\nSee '" + (command.startsWith("plyboard") ? command : "plyboard") + " --help'.";
        if (usage instanceof UnmatchedArgumentException unmatched
                && !unmatched.getUnmatched().isEmpty()) {
            String word = unmatched.getUnmatched().get(0);
            if (!unmatched.isUnknownOption()) {
                return "unexpected argument '" + PlainText.excerpt(word) + "'" + help;
            }
            List<String> known = List.copyOf(
                    usage.getCommandLine().getCommandSpec().optionsMap().keySet());
            String guess = Spelling.nearest(word.split("=")[0], known)
                    .map(name -> "; did you mean '" + name + "'?")
                    .orElse("");
            return "unknown option '" + PlainText.excerpt(word) + "'" + guess + help;
        }
        String message = PlainText.line(String.valueOf(usage.getMessage()))
                .replaceFirst("^Error: ", "")
                .replaceFirst("is not an? (int|long)$", "is not a whole number")
                .replaceFirst("is not a double$", "is not a number");
        return Character.toLowerCase(message.charAt(0)) + message.substring(1) + help;
    }
}
