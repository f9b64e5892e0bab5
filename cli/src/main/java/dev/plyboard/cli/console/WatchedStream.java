package dev.plyboard.cli.console;

import java.io.FileOutputStream;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A stream that remembers why a write failed, which a {@link java.io.PrintWriter} on top of it does not tell. */
final class WatchedStream extends FilterOutputStream {
    private volatile @Nullable IOException trouble;
    private volatile @Nullable Thread lastWriter;

    WatchedStream(OutputStream out) {
        super(out);
    }

    /** From now on, what other threads write is dropped. */
    void keepForThisThread() {
        lastWriter = Thread.currentThread();
    }

    @Override
    public void write(byte[] bytes, int offset, int length) throws IOException {
        if (lastWriter != null && lastWriter != Thread.currentThread()) {
            return;
        }
        try {
            out.write(bytes, offset, length);
        } catch (IOException e) {
            trouble = e;
            throw e;
        }
    }

    /** Why a write failed, unless the reader of a pipe has left. The system says so in the user's language. */
    Optional<String> loss() {
        return Optional.ofNullable(trouble)
                .map(failure -> String.valueOf(failure.getMessage()))
                .filter(cause -> !cause.contains("pipe") && !isPipe());
    }

    /** Files and devices have a position, and pipes and sockets none. */
    private boolean isPipe() {
        try {
            return out instanceof FileOutputStream file && file.getChannel().position() < 0;
        } catch (IOException unseekable) {
            return true;
        }
    }
}
