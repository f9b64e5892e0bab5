package dev.plyboard.engine.allowlist;

import dev.plyboard.engine.text.PlainText;

/**
 * One thing in a submission that is not allowed.
 *
 * @param what such as "use java.lang.System.exit"
 */
public record Refusal(String what, String file, int line) {
    @Override
    public String toString() {
        return PlainText.line("may not " + what + " (" + file + ":" + line + ")");
    }
}
