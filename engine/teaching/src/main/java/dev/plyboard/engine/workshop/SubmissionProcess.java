package dev.plyboard.engine.workshop;

import dev.plyboard.engine.compiler.Classes;
import dev.plyboard.engine.text.PlainText;
import java.io.IOException;
import java.util.Base64;
import java.util.List;

/** A JVM of its own for one submission, whose classes have been checked. {@link SubmissionMain} runs in it. */
final class SubmissionProcess implements AutoCloseable {
    private static final int LONGEST_COMPLAINT = 500;

    private final ChildJvm jvm;

    /** Starts the JVM for what {@link SubmissionMain#forMethod} or {@link SubmissionMain#forGame} names. */
    SubmissionProcess(Classes classes, List<String> subject, SubmissionLimits allowance) throws IOException {
        String jar = Base64.getEncoder().encodeToString(classes.toJar());
        jvm = new ChildJvm(SubmissionMain.class, WorkshopJson.libraries(), allowance);
        jvm.tell(List.of(jar));
        jvm.tell(subject);
    }

    /** Puts one case. After a reply that {@link CallResult#isLast}, nothing more may be asked. */
    CallResult ask(String arguments) {
        CallResult reply = jvm.ask(List.of(arguments));
        if (reply.answered()) {
            return reply;
        }
        String hint = reply.status() == Status.MEMORY_LIMIT ? "; does a list or queue grow for ever?" : "";
        return new CallResult(
                reply.status(), PlainText.line(PlainText.cut(reply.text(), LONGEST_COMPLAINT)) + hint, reply.printed());
    }

    @Override
    public void close() {
        jvm.close();
    }
}
