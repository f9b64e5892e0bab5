package dev.plyboard.engine.record.text;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.US_ASCII;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.plyboard.api.BadInputException;
import dev.plyboard.engine.text.PlainText;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.mozilla.universalchardet.UniversalDetector;

/** The encoding of some bytes: what they declare, else what juniversalchardet takes them for. */
public final class TextEncoding {
    /** Programs name the standard, and write with the larger set that Windows has for it. */
    private static final Map<String, String> WIDER = Map.of(
            "GB2312", "GB18030",
            "GBK", "GB18030",
            "EUC-KR", "x-windows-949",
            "Shift_JIS", "windows-31j",
            "Big5", "x-windows-950",
            "ISO-8859-1", "windows-1252");

    private static final Pattern BEYOND_ASCII = Pattern.compile(".{0,2}(?:[\\x80-\\xFF].?){1,100}.?");
    private static final int SAMPLE = 1000;

    private TextEncoding() {}

    /** The encoding that a user names, or a {@link BadInputException}. */
    public static Charset named(String name) {
        return find(name)
                .orElseThrow(() -> new BadInputException("unknown encoding '" + PlainText.excerpt(name)
                        + "'; name one such as UTF-8, GBK, Big5, Shift_JIS, EUC-KR, windows-1251 or windows-1252"));
    }

    /** A whole file, without its byte order mark, the CR that a second conversion adds, or DOS's mark for the end. */
    public static String decode(byte[] file) {
        Charset charset = wide(Arrays.copyOf(file, 4)).orElseGet(() -> of(file, Optional.empty()));
        return new String(file, charset).replaceAll("^\uFEFF|\r(?=\r\n)|\\x1A\\z", "");
    }

    /** The encoding that holds for a whole file, and from which it is recoded before its games are parsed. */
    public static Optional<Charset> recoded(byte[] file, Optional<Charset> given) {
        return given.or(() -> wide(Arrays.copyOf(file, Math.min(4, file.length))));
    }

    /** UTF-16 or UTF-32, if in it the first four bytes of a file are a byte order mark or ASCII. */
    static Optional<Charset> wide(byte[] start) {
        return Stream.of("UTF-32LE", "UTF-32BE", "UTF-16LE", "UTF-16BE")
                .map(Charset::forName)
                .filter(charset -> new String(start, charset).matches("(?s)\uFEFF.?|[\\s!-~]*"))
                .findFirst();
    }

    /** The encoding of one game. An editor that saves a file as UTF-8 leaves its declaration as it was. */
    static Charset of(byte[] game, Optional<String> declaration) {
        return isUtf8(game) && !mimicsUtf8(game, declaration)
                ? UTF_8
                : declared(declaration).orElseGet(() -> detected(game));
    }

    /** Whether a game declares letters of two bytes, and has none but those that can be valid UTF-8 by chance. */
    static boolean mimicsUtf8(byte[] game, Optional<String> declaration) {
        return declared(declaration)
                        .filter(charset -> new String(game, charset).length() < game.length)
                        .isPresent()
                && new String(game, UTF_8).chars().allMatch(letter -> letter < 0x800 || letter == '\uFEFF');
    }

    /** Servers cut long names in mid-letter, so a fault among many letters does not count. */
    private static boolean isUtf8(byte[] game) {
        String text = new String(game, UTF_8);
        long faults = text.chars().filter(letter -> letter == '\uFFFD').count();
        return text.chars().filter(letter -> letter >= 0x80).count() >= 5 * faults;
    }

    /** Moves would drown the words, and the detector wants sentences, so it is shown the words over and over. */
    private static Charset detected(byte[] game) {
        String words = BEYOND_ASCII
                .matcher(new String(game, ISO_8859_1))
                .results()
                .limit(SAMPLE)
                .map(MatchResult::group)
                .collect(Collectors.joining(" ", "", " "));
        UniversalDetector detector = new UniversalDetector();
        detector.handleData(words.repeat(1 + SAMPLE / words.length()).getBytes(ISO_8859_1));
        detector.dataEnd();
        return Optional.ofNullable(detector.getDetectedCharset())
                .flatMap(TextEncoding::find)
                .orElse(named("windows-1252"));
    }

    private static Optional<Charset> find(String name) {
        // To Java, these are IBM's code pages and not those of Windows.
        String plain = name.strip().toLowerCase(Locale.ROOT).replaceFirst("^cp(932|949)$", "ms$1");
        try {
            String standard =
                    Charset.forName(plain.equals("uhc") ? "ms949" : plain).name();
            return Optional.of(Charset.forName(WIDER.getOrDefault(standard, standard)));
        } catch (IllegalArgumentException unknown) {
            return Optional.empty();
        }
    }

    /** It was read as ASCII, so it cannot truly name what spells ASCII otherwise. Programs write UTF-8 there by rote. */
    private static Optional<Charset> declared(Optional<String> declaration) {
        String probe = "(;B[a\\]) {\"1-2\"}\n";
        return declaration
                .flatMap(TextEncoding::find)
                .filter(charset -> !charset.equals(US_ASCII) && !charset.equals(UTF_8))
                .filter(charset -> new String(probe.getBytes(US_ASCII), charset).equals(probe));
    }
}
