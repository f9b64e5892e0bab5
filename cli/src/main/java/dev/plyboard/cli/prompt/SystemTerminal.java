package dev.plyboard.cli.prompt;

import dev.plyboard.cli.console.Exit;
import java.io.IOException;
import java.io.UncheckedIOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;
import org.jspecify.annotations.Nullable;

/** JLine's hold on the terminal of this process, which is taken when it is first needed. */
public final class SystemTerminal implements AutoCloseable {
    private @Nullable Terminal terminal;

    public Terminal get() {
        if (terminal == null) {
            terminal = open();
        }
        return terminal;
    }

    @Override
    public void close() {
        try {
            if (terminal != null) {
                terminal.close();
                terminal = null;
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Left to itself, JLine lets Ctrl-C kill the process at once, with no shutdown hook run. */
    private static Terminal open() {
        try {
            Terminal opened = TerminalBuilder.builder()
                    .system(true)
                    .dumb(true)
                    .graphemeCluster(false)
                    .nativeSignals(false)
                    .build();
            opened.handle(Terminal.Signal.INT, signal -> Runtime.getRuntime().exit(Exit.INTERRUPTED));
            return opened;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
