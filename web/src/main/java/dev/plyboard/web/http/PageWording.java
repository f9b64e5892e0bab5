package dev.plyboard.web.http;

import java.util.StringJoiner;
import java.util.regex.Pattern;

/** The engine's messages end by telling a terminal's user which flags to give. A page has fields instead. */
public final class PageWording {
    private static final Pattern ADVICE = Pattern.compile("; [a-z ,]*--(game|variant)\\b[a-z ,-]*");

    private PageWording() {}

    public static String of(String message) {
        return ADVICE.matcher(message).replaceAll(advice -> "; " + withFields(advice.group()));
    }

    /** Advice that opens with a flag is about a guess, which may well be right. */
    private static String withFields(String advice) {
        StringJoiner fields = new StringJoiner(" and ");
        if (advice.contains("--game")) {
            fields.add("game");
        }
        if (advice.contains("--variant")) {
            fields.add("rules");
        }
        return (advice.startsWith("; --") ? "if that is wrong, open it again and " : "")
                + "choose its " + fields
                + (advice.contains("--plugin") ? ", or ask the host for its plugin" : "");
    }
}
