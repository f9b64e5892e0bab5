package dev.plyboard.cli.prompt;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jline.reader.Candidate;
import org.jline.reader.EndOfFileException;
import org.jline.reader.LineReader;
import org.jline.reader.LineReaderBuilder;
import org.jline.reader.UserInterruptException;
import org.jline.reader.impl.DefaultParser;
import org.jspecify.annotations.Nullable;

/** Reads lines with editing, history and completion. JLine takes hold of the terminal at the first question. */
public final class EditingPrompt implements Prompt {
    private final SystemTerminal terminal = new SystemTerminal();
    private Supplier<List<String>> completions = List::of;
    private @Nullable LineReader reader;

    @Override
    public Optional<String> ask(PromptRequest question) {
        if (reader == null) {
            reader = open();
        }
        completions = question.completions();
        Alarm alarm = new Alarm(question.millis());
        try (alarm) {
            return Optional.of(reader.readLine(question.text().replace("%", "%%") + "> "));
        } catch (EndOfFileException end) {
            return Optional.empty();
        } catch (UserInterruptException interrupt) {
            if (alarm.hasRung()) {
                return Optional.of("");
            }
            throw new CancelledException();
        }
    }

    @Override
    public void forget() {
        // An editor keeps what was cut or undone as well as its history, so the next question gets a new one.
        reader = null;
    }

    @Override
    public void close() {
        terminal.close();
    }

    /** Between questions Ctrl-C ends the program as usual, and the terminal is then in its usual mode. */
    private LineReader open() {
        return LineReaderBuilder.builder()
                .terminal(terminal.get())
                // A comment is free text, in which quotes and backslashes mean nothing.
                .parser(new DefaultParser().quoteChars(new char[0]).escapeChars(new char[0]))
                .completer((lines, line, into) -> completions.get().forEach(word -> into.add(new Candidate(word))))
                .option(LineReader.Option.CASE_INSENSITIVE, true)
                .option(LineReader.Option.DISABLE_EVENT_EXPANSION, true)
                .option(LineReader.Option.INSERT_TAB, false)
                // Pasted moves are then played one by one.
                .option(LineReader.Option.BRACKETED_PASTE, false)
                .build();
    }
}
