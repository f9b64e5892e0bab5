package dev.plyboard.cli.prompt;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.PrintWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.Optional;

/** Reads lines from a pipe or a dumb terminal. A question takes a whole line, since nothing may echo the answer. */
public final class StreamPrompt implements Prompt {
    /** The rest of a longer line is dropped, so that a stream without line ends cannot fill the memory. */
    private static final int LONGEST_LINE = 100_000;

    private final Reader in;
    private final PrintWriter out;
    private boolean afterReturn;

    public StreamPrompt(InputStream in, PrintWriter out) {
        this.in = new BufferedReader(new InputStreamReader(in, UTF_8));
        this.out = out;
    }

    @Override
    public Optional<String> ask(Question question) {
        if (!question.text().isEmpty()) {
            out.println(question.text() + ":");
        }
        try {
            return readLine();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Optional<String> readLine() throws IOException {
        StringBuilder line = new StringBuilder();
        for (int next = in.read(); next >= 0; next = in.read()) {
            boolean secondHalf = afterReturn && next == '\n';
            afterReturn = next == '\r';
            if (secondHalf || next == '\uFEFF') {
                continue;
            }
            if (next == '\n' || next == '\r') {
                return Optional.of(line.toString());
            } else if (line.length() < LONGEST_LINE) {
                line.append((char) next);
            }
        }
        return line.isEmpty() ? Optional.empty() : Optional.of(line.toString());
    }
}
