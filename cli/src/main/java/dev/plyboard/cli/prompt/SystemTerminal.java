package dev.plyboard.cli.prompt;

import dev.plyboard.cli.console.Exit;
import java.io.IOException;
import org.jline.terminal.Terminal;
import org.jline.terminal.TerminalBuilder;

/** JLine's hold on the terminal of this process. */
public final class SystemTerminal {
    private SystemTerminal() {}

    /** Left to itself, JLine lets Ctrl-C kill the process at once, with no shutdown hook run. */
    public static Terminal open() throws IOException {
        Terminal terminal = TerminalBuilder.builder()
                .system(true)
                .dumb(true)
                .graphemeCluster(false)
                .nativeSignals(false)
                .build();
        terminal.handle(Terminal.Signal.INT, signal -> Runtime.getRuntime().exit(Exit.INTERRUPTED));
        return terminal;
    }
}
