package dev.plyboard.web.http;

import java.util.Map;

/** The engine's messages tell a terminal's user which flag to give. A page has fields instead. */
public final class PageWording {
    private static final Map<String, String> ADVICE = Map.of(
            "; name one with --game, or add one with --plugin", "; choose its game, or ask the host for its plugin",
            "; name one with --variant", "; choose its rules",
            "; --game and --variant settle it", "; if that is wrong, open it again and choose its game and rules",
            "; --game settles it", "; if that is wrong, open it again and choose its game",
            "; --variant settles it", "; if that is wrong, open it again and choose its rules");

    private PageWording() {}

    public static String of(String message) {
        String worded = message;
        for (Map.Entry<String, String> advice : ADVICE.entrySet()) {
            worded = worded.replace(advice.getKey(), advice.getValue());
        }
        return worded;
    }
}
