package dev.plyboard.cli.fullscreen;

import java.util.List;
import java.util.Optional;

/** A terminal that is drawn in place. It is taken at the first frame, and given back on any exit. */
public interface FullScreen extends AutoCloseable {
    /** From now on warnings wait for {@link #warnings}, since printing them would spoil a frame. */
    void holdWarnings();

    /** The warnings since the last call. Those that nobody takes are printed at the end. */
    List<String> warnings();

    /** An empty frame of the terminal's present size. */
    Frame blank();

    void show(Frame frame);

    /**
     * The next key, if one comes so soon.
     *
     * @throws CancelledException on Ctrl-C
     */
    Optional<Key> read(long millis);

    /** What stays in view when the terminal is given back, even if a signal ends the program. */
    void setParting(String text);

    @Override
    void close();
}
