package dev.plyboard.engine.record.tagged;

import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What the format has no words for, as commands inside comments, such as {@code {[%plystep resign white]}}. */
enum CommentCommand {
    /** A step that is no move, as a statement of the project's own format. */
    STEP,
    /** Any other such statement. */
    NOTE,
    /** The text of a comment that braces cannot hold as it is. */
    EXACT;

    /** Begins every command. */
    static final String START = "[%ply";

    private static final Pattern SPECIAL = Pattern.compile("[%{}\\[\\]\\x00-\\x1F]");
    private static final Pattern ESCAPE = Pattern.compile("%([0-7][0-9A-F])");

    private final String opening = START + name().toLowerCase(Locale.ROOT) + " ";

    /** The whole comment, with percent escapes for whatever would end it. */
    String write(String text) {
        String escaped = SPECIAL.matcher(text)
                .replaceAll(found ->
                        String.format(Locale.ROOT, "%%%02X", (int) found.group().charAt(0)));
        return "{" + opening + escaped + "]}";
    }

    /** The text of this command, if a comment is nothing else. */
    Optional<String> read(String comment) {
        if (!comment.startsWith(opening) || !comment.endsWith("]")) {
            return Optional.empty();
        }
        return Optional.of(ESCAPE.matcher(comment.substring(opening.length(), comment.length() - 1))
                .replaceAll(
                        found -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(found.group(1), 16)))));
    }
}
