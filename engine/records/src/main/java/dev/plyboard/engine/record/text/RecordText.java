package dev.plyboard.engine.record.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Function;
import org.apache.commons.io.IOUtils;

/**
 * The text of a file, one game at a time.
 *
 * <p>Games in one file may declare different encodings, and where a game ends depends on its own: in Shift_JIS the
 * second byte of a letter can be a backslash. So a game is parsed as UTF-8, and again if it turns out not to be.
 */
public final class RecordText implements RecordInput, AutoCloseable {
    private static final int BEGINNING = 1 << 16;
    private static final int LONGEST_LETTER = 4;
    private static final int PEEKED_LINE = 80;
    private static final char END_OF_DOS_FILE = 0x1A;

    /** A parse in the wrong encoding may miss the game's end, so it is stopped this far past the first wrong byte. */
    private static final int TRIAL = 1 << 14;

    private static final long NOT_STOPPED = Long.MAX_VALUE;

    /**
     * The bytes of one game. If the file was {@link TextEncoding#recoded}, they are counted in its UTF-8.
     *
     * @param holdsMore whether there is text among them that the game does not keep
     */
    public record Span(long start, long end, boolean holdsMore) {}

    private final ByteWindow bytes;
    private final CharBuffer decoded = CharBuffer.allocate(2).limit(0);
    private CharsetDecoder decoder = UTF_8.newDecoder();
    private boolean onTrial;
    private long trialEnd = NOT_STOPPED;
    private int longestLetter;
    private int line = 1;
    private OptionalInt firstSkipped = OptionalInt.empty();

    /** The text of a stream, in the encoding that is given for all of it, else in that which each game has. */
    public RecordText(InputStream stream, Optional<Charset> encoding) {
        try {
            bytes = new ByteWindow(stream, encoding);
        } catch (UncheckedIOException e) {
            IOUtils.closeQuietly(stream);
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
        restart(UTF_8, firstLine, !bytes.isRecoded());
        try {
            T parsed = parser.apply(this);
            boolean mayBeChance = onTrial && longestLetter == 2 && !isGameTooLarge();
            if (trialEnd == NOT_STOPPED
                    && !(mayBeChance && TextEncoding.mimicsUtf8(bytes.sinceMarkCopy(), declaration(declared)))) {
                return parsed;
            }
        } catch (RecordException | TrialEnded e) {
            if (trialEnd == NOT_STOPPED) {
                throw e;
            }
        }
        restart(TextEncoding.of(bytes.sinceMarkCopy(), declaration(declared)), firstLine, false);
        return parser.apply(this);
    }

    private Optional<String> declaration(Function<String, Optional<String>> declared) {
        return declared.apply(new String(bytes.sinceMarkCopy(), ISO_8859_1));
    }

    private void restart(Charset charset, int firstLine, boolean trial) {
        bytes.reset();
        line = firstLine;
        decoder = charset.newDecoder();
        decoded.limit(0);
        onTrial = trial;
        trialEnd = NOT_STOPPED;
        longestLetter = 1;
        firstSkipped = OptionalInt.empty();
    }

    /** The first line on which the latest parse passed over text that its game does not keep. */
    public OptionalInt firstSkipped() {
        return firstSkipped;
    }

    /** Where the latest parse began and ended. */
    public Span span() {
        return new Span(bytes.position() - bytes.sinceMark(), bytes.position(), firstSkipped.isPresent());
    }

    @Override
    public int read() {
        if (decoded.hasRemaining()) {
            return decoded.get();
        }
        int next = peek(0);
        if (next >= 0x80) {
            return decode();
        } else if (next < 0) {
            return -1;
        }
        advance(1);
        if (next == '\r') {
            // A file that went through two conversions ends its lines with CR CR LF.
            advance(bytes.peek(0) == '\n' ? 1 : bytes.peek(0) == '\r' && bytes.peek(1) == '\n' ? 2 : 0);
            next = '\n';
        }
        line += next == '\n' ? 1 : 0;
        return next;
    }

    private int decode() {
        ByteBuffer coded = ByteBuffer.wrap(bytes.peekMany(LONGEST_LETTER));
        decoder.reset().decode(coded, decoded.clear().limit(1), true);
        if (decoded.position() == 0) {
            decoder.decode(coded, decoded.limit(2), true); // It may be a surrogate pair.
        }
        if (decoded.flip().hasRemaining()) {
            longestLetter = Math.max(longestLetter, coded.position());
            advance(coded.position());
            return decoded.get();
        } else if (onTrial && trialEnd == NOT_STOPPED && bytes.sinceMark() < RecordLimits.GAME_BYTES - LONGEST_LETTER) {
            trialEnd = Math.min(bytes.sinceMark() + TRIAL, RecordLimits.GAME_BYTES - LONGEST_LETTER);
        }
        advance(1);
        return '\uFFFD';
    }

    private void advance(int count) {
        bytes.skip(count);
        if (bytes.sinceMark() > trialEnd) {
            throw new TrialEnded();
        }
    }

    @Override
    public int peek(int ahead) {
        if (decoded.hasRemaining()) {
            return 0x80;
        }
        int next = bytes.peek(ahead);
        return next == END_OF_DOS_FILE && bytes.peek(ahead + 1) < 0 ? -1 : next;
    }

    @Override
    public int skip() {
        int next = peek(0);
        if (next <= ' ') {
            return read();
        } else if (skipSpace()) {
            return ' ';
        }
        markSkipped(line);
        advance(1);
        return next;
    }

    @Override
    public void markSkipped(int skipped) {
        firstSkipped = firstSkipped.isPresent() ? firstSkipped : OptionalInt.of(skipped);
    }

    @Override
    public boolean skipSpace() {
        int next = peek(0);
        if (next < 0x80) {
            return next >= 0 && next <= ' ' && read() >= 0;
        }
        boolean noBreak =
                decoder.charset().equals(UTF_8) ? next == 0xC2 && peek(1) == 0xA0 : next == 0xA0 && peek(1) < 0x80;
        boolean mark = next == 0xEF && peek(1) == 0xBB && peek(2) == 0xBF;
        advance(mark ? 3 : !noBreak ? 0 : next == 0xC2 ? 2 : 1);
        return noBreak || mark;
    }

    @Override
    public String readLine() {
        StringBuilder text = new StringBuilder();
        for (int next = read(); next >= 0 && next != '\n'; next = read()) {
            if (text.length() < PEEKED_LINE || !isGameTooLarge()) {
                text.append((char) next);
            }
        }
        return text.toString();
    }

    @Override
    public String peekLine() {
        int length = 0;
        while (length < PEEKED_LINE && peek(length) >= 0 && peek(length) != '\n' && peek(length) != '\r') {
            length++;
        }
        return length == 0 ? "" : new String(bytes.peekMany(length), UTF_8);
    }

    @Override
    public int line() {
        return line;
    }

    @Override
    public boolean isGameTooLarge() {
        return bytes.sinceMark() > RecordLimits.GAME_BYTES;
    }

    @Override
    public void close() {
        bytes.close();
    }

    private static final class TrialEnded extends RuntimeException {
        private static final long serialVersionUID = 1;
    }
}
