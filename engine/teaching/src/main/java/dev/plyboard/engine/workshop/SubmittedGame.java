package dev.plyboard.engine.workshop;

import com.fasterxml.jackson.core.JsonProcessingException;
import dev.plyboard.api.Settings;
import dev.plyboard.engine.comparison.Implementation;
import dev.plyboard.engine.comparison.Implementation.Drawn;
import dev.plyboard.engine.comparison.MoveLine;
import dev.plyboard.engine.comparison.Snapshot;
import dev.plyboard.engine.compiler.Classes;
import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A student's game, which runs in a JVM of its own and is asked from this one. It is told questions, and never answers. */
public final class SubmittedGame implements Implementation, AutoCloseable {
    private final SubmissionProcess process;
    private MoveLine lastAsked = MoveLine.START;
    private String printed = "";

    /** One line to the other JVM, which answers with a {@link Snapshot}, or if it is to draw, a {@link PortableScene}. */
    record Request(MoveLine line, Collection<String> asked, boolean draw) {}

    /** The game can answer no more, as when it has passed a limit. */
    public static final class StoppedException extends RuntimeException {
        private static final long serialVersionUID = 1;
        public final Status status;

        StoppedException(Status status, String message) {
            super(message);
            this.status = status;
        }
    }

    SubmittedGame(Classes classes, String className, Settings settings, SubmissionLimits allowance) throws IOException {
        process = new SubmissionProcess(classes, SubmissionMain.forGame(className, settings), allowance);
    }

    @Override
    public Snapshot at(MoveLine line, Collection<String> asked) {
        return ask(new Request(line, asked, false), Snapshot.class);
    }

    @Override
    public Optional<Drawn> draw(MoveLine line) {
        return Stream.of(ask(new Request(line, List.of(), true), PortableScene[].class))
                .findFirst()
                .flatMap(PortableScene::drawn);
    }

    /** The start of what the game printed while it answered the latest question. */
    public String printed() {
        return printed;
    }

    /** The line of the latest question, which is where a game that has stopped did so. */
    MoveLine lastAsked() {
        return lastAsked;
    }

    @Override
    public void close() {
        process.close();
    }

    private <T> T ask(Request request, Class<T> type) {
        lastAsked = request.line();
        CallResult reply = process.ask(WorkshopJson.write(request));
        printed = reply.printed();
        if (!reply.answered()) {
            throw new StoppedException(reply.status(), reply.text());
        }
        try {
            return WorkshopJson.read(reply.text(), type);
        } catch (JsonProcessingException senseless) {
            throw new StoppedException(Status.THREW, "gave an answer that is no position");
        }
    }
}
