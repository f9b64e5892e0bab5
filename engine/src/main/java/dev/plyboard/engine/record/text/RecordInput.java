package dev.plyboard.engine.record.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.record.Limits;
import dev.plyboard.engine.record.RecordException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Optional;
import java.util.function.Function;

/**
 * The text of a file, one game at a time, with every line end as a line feed.
 *
 * <p>Games in one file may differ in encoding, and where a game ends depends on it: in Shift_JIS the second byte of a
 * letter can be a backslash. So each game is parsed as UTF-8 first, and parsed again if it turns out not to be.
 */
public final class RecordInput implements AutoCloseable {
    private static final int BEGINNING = 1 << 16;
    private static final int SAMPLE = 1 << 14;
    private static final int LONGEST_LETTER = 4;
    private static final int PEEKED_LINE = 80;
    private static final char END_OF_DOS_FILE = 0x1A;

    private final Counted file;
    private final Bytes bytes;
    private final Encodings encodings = new Encodings();
    private final ByteBuffer coded = ByteBuffer.allocate(LONGEST_LETTER);
    private final CharBuffer decoded = CharBuffer.allocate(2).limit(0);
    private CharsetDecoder decoder = UTF_8.newDecoder();
    private boolean tryingUtf8;
    private long sampleEnd = Long.MAX_VALUE;
    private int longestLetter;
    private int line = 1;

    public RecordInput(InputStream stream) throws IOException {
        file = new Counted(stream);
        try {
            bytes = new Bytes(WideText.narrowed(file));
        } catch (IOException e) {
            stream.close();
            throw e;
        }
    }

    /** The start of what is left, to tell the format by. Only its ASCII is sure to be right. */
    public String beginning() {
        return new String(bytes.peekMany(BEGINNING), UTF_8);
    }

    /**
     * Parses the next game in the encoding that it is in.
     *
     * @param declared finds the encoding that a game names, given its first bytes as Latin-1
     */
    public <T> T game(Function<RecordInput, T> parser, Function<String, Optional<String>> declared) {
        int firstLine = line;
        bytes.mark();
        start(UTF_8, firstLine, Long.MAX_VALUE);
        tryingUtf8 = true;
        longestLetter = 1;
        try {
            T parsed = parser.apply(this);
            if (longestLetter == 2 && !isGameTooLarge()) {
                // A short name in a two-byte encoding can be valid UTF-8 by chance.
                byte[] game = bytes.sinceMarkCopy();
                Optional<Charset> better = Encodings.betterThanUtf8(declared.apply(new String(game, ISO_8859_1)), game);
                if (better.isPresent()) {
                    tryingUtf8 = false;
                    start(better.get(), firstLine, Long.MAX_VALUE);
                    return parser.apply(this);
                }
            }
            return parsed;
        } catch (Retry notUtf8) {
            tryingUtf8 = false;
            byte[] sample = sample(parser, firstLine);
            start(encodings.of(declared.apply(new String(sample, ISO_8859_1)), sample), firstLine, Long.MAX_VALUE);
            return parser.apply(this);
        }
    }

    /** The game's own bytes, as far as a parse as Latin-1 can tell where it ends, and not too many of them. */
    private byte[] sample(Function<RecordInput, ?> parser, int firstLine) {
        long stray = bytes.sinceMark();
        start(ISO_8859_1, firstLine, Math.min(stray + SAMPLE, Limits.GAME_BYTES - SAMPLE));
        try {
            var unused = parser.apply(this);
        } catch (Retry | RecordException e) {
            // The sample ends where the parser stopped.
        }
        int length = (int) Math.max(bytes.sinceMark(), stray + 1);
        bytes.reset();
        return bytes.peekMany(length);
    }

    private void start(Charset charset, int firstLine, long mostBytes) {
        bytes.reset();
        line = firstLine;
        decoder = decoder.charset().equals(charset) ? decoder : charset.newDecoder();
        decoded.limit(0);
        sampleEnd = mostBytes;
    }

    /** Reads one character if it is white space of any kind, or a byte order mark, and says whether it was. */
    public boolean skipSpace() {
        int next = peek(0);
        boolean noBreak = tryingUtf8 ? next == 0xC2 && peek(1) == 0xA0 : next == 0xA0 && peek(1) < 0x80;
        boolean mark = next == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        if (noBreak || mark) {
            bytes.skip(mark ? 3 : next == 0xC2 ? 2 : 1);
            return true;
        }
        return next >= 0 && next <= ' ' && read() >= 0;
    }

    /** The next character, or -1 at the end. */
    public int read() {
        if (decoded.hasRemaining()) {
            return decoded.get();
        } else if (bytes.sinceMark() > sampleEnd) {
            throw new Retry();
        }
        int next = peek(0);
        if (next >= 0x80) {
            return decode();
        } else if (next < 0) {
            return -1;
        }
        bytes.skip(1);
        if (next == '\r') {
            // A file that went through two conversions ends its lines with CR CR LF.
            bytes.skip(bytes.peek(0) == '\n' ? 1 : bytes.peek(0) == '\r' && bytes.peek(1) == '\n' ? 2 : 0);
            next = '\n';
        }
        line += next == '\n' ? 1 : 0;
        return next;
    }

    /** The byte so far ahead, or -1 past the end. It is the coming character if it and those before it are ASCII. */
    public int peek(int ahead) {
        int next = bytes.peek(ahead);
        if (decoded.hasRemaining()) {
            return 0x80;
        }
        return next == END_OF_DOS_FILE && bytes.peek(ahead + 1) < 0 ? -1 : next;
    }

    /** The rest of the line, without its end. Once the game is too large, the text is skipped and not kept. */
    public String readLine() {
        StringBuilder text = new StringBuilder();
        for (int next = read(); next >= 0 && next != '\n'; next = read()) {
            if (text.length() < PEEKED_LINE || !isGameTooLarge()) {
                text.append((char) next);
            }
        }
        return text.toString();
    }

    /** The start of the coming line, enough to see whether another game begins there. */
    public String peekLine() {
        int length = 0;
        while (length < PEEKED_LINE && peek(length) >= 0 && peek(length) != '\n' && peek(length) != '\r') {
            length++;
        }
        return length == 0 ? "" : new String(bytes.peekMany(length), UTF_8);
    }

    public boolean atEnd() {
        return peek(0) < 0;
    }

    /** The line of the next character, counted from 1. */
    public int line() {
        return line;
    }

    /** Whether the game being parsed has passed its limit. The parser should skip the rest of it, and refuse it. */
    public boolean isGameTooLarge() {
        return bytes.sinceMark() > Limits.GAME_BYTES;
    }

    public long bytesRead() {
        return file.count;
    }

    @Override
    public void close() {
        try {
            file.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Feeds the decoder one more byte at a time, until it has a character. */
    private int decode() {
        for (int length = 1; length <= LONGEST_LETTER && bytes.peek(length - 1) >= 0; length++) {
            coded.clear();
            for (int i = 0; i < length; i++) {
                coded.put((byte) bytes.peek(i));
            }
            boolean wrong =
                    decoder.reset().decode(coded.flip(), decoded.clear(), false).isError();
            if (decoded.flip().hasRemaining()) {
                bytes.skip(coded.position());
                longestLetter = Math.max(longestLetter, coded.position());
                return decoded.get();
            } else if (wrong) {
                if (tryingUtf8 && !isGameTooLarge()) {
                    throw new Retry();
                }
                break;
            }
        }
        bytes.skip(1);
        return '\uFFFD';
    }

    /** Stops a parser, so that the game can be parsed again in another encoding. */
    private static final class Retry extends RuntimeException {
        private static final long serialVersionUID = 1;

        Retry() {
            super(null, null, false, false);
        }
    }

    /** Holds a stream of unknown length to the limit of a file. */
    private static final class Counted extends FilterInputStream {
        private long count;

        Counted(InputStream stream) {
            super(stream);
        }

        @Override
        public int available() {
            return 0;
        }

        @Override
        public int read(byte[] into, int from, int length) throws IOException {
            int got = super.read(into, from, length);
            count += Math.max(0, got);
            if (count > Limits.FILE_BYTES) {
                throw new IOException(Limits.fileTooLarge().getMessage());
            }
            return got;
        }
    }
}
