package dev.plyboard.engine.record.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.record.format.RecordLimits;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.SequenceInputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Optional;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.io.input.ReaderInputStream;

/** A window on a stream of bytes. It can look ahead, and go back to the start of a game that is within the limit. */
final class ByteWindow {
    private final InputStream stream;
    private final boolean recoded;
    private byte[] window = new byte[1 << 13];
    private long windowStart;
    private long mark;
    private int at;
    private int filled;
    private boolean drained;

    /** A stream whose encoding is given or wide is recoded as UTF-8, so that ASCII always stands for itself. */
    ByteWindow(InputStream file, Optional<Charset> given) {
        byte[] start = Uncheck.get(() -> file.readNBytes(4));
        InputStream whole = new SequenceInputStream(new ByteArrayInputStream(start), file);
        Optional<Charset> encoding = TextEncoding.recoded(start, given);
        recoded = encoding.isPresent();
        stream = recoded && !encoding.get().equals(UTF_8)
                ? Uncheck.get(ReaderInputStream.builder()
                        .setReader(new InputStreamReader(whole, encoding.get()))
                        .setCharset(UTF_8))
                : whole;
    }

    boolean isRecoded() {
        return recoded;
    }

    void close() {
        Uncheck.run(stream::close);
    }

    /** The byte so far ahead, or -1 past the end. */
    int peek(int ahead) {
        while (at + ahead >= filled && !drained) {
            fill();
        }
        return at + ahead < filled ? window[at + ahead] & 0xFF : -1;
    }

    /** Up to so many of the coming bytes. */
    byte[] peekMany(int count) {
        peek(count - 1);
        return Arrays.copyOfRange(window, at, Math.min(filled, at + count));
    }

    void skip(int count) {
        at += count;
    }

    void mark() {
        mark = windowStart + at;
    }

    /** How many bytes have been passed. */
    long position() {
        return windowStart + at;
    }

    long sinceMark() {
        return windowStart + at - mark;
    }

    /** The bytes since the mark, which must be within the limit of a game. */
    byte[] sinceMarkCopy() {
        return Arrays.copyOfRange(window, (int) (mark - windowStart), at);
    }

    /** Goes back to the mark, which must be within the limit of a game. */
    void reset() {
        at = (int) (mark - windowStart);
    }

    private void fill() {
        if (filled == window.length) {
            int from = sinceMark() > RecordLimits.GAME_BYTES ? at : (int) (mark - windowStart);
            byte[] next = filled - from > window.length / 2 ? new byte[window.length + window.length / 2] : window;
            System.arraycopy(window, from, next, 0, filled - from);
            window = next;
            windowStart += from;
            at -= from;
            filled -= from;
        }
        int count = Uncheck.getAsInt(() -> stream.read(window, filled, window.length - filled));
        drained = count < 0;
        filled += Math.max(0, count);
        if (windowStart + filled > RecordLimits.FILE_BYTES) {
            throw new UncheckedIOException(new IOException(
                    RecordLimits.fileTooLarge(RecordLimits.FILE_BYTES).getMessage()));
        }
    }
}
