package dev.plyboard.engine.protocol.host;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Option;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * How to start an outside engine: any of {@code time=MS}, {@code nodes=N}, {@code startup=MS}, {@code dir=FOLDER} and
 * {@code set=OPTION=VALUE}, then its words.
 */
record LaunchSettings(List<String> words, Path folder, Budget budget, long startUpMillis, Map<String, String> options) {
    private static final Pattern SETTING = Pattern.compile("(time|nodes|startup|dir|set)=(.*)");
    private static final int MOST = 999_999_999;

    /** The command in a text, or a {@link BadInputException}. Of a setting given twice, the first holds. */
    static LaunchSettings parse(String text) {
        return parse(text, Path.of(""), name -> Optional.empty());
    }

    /** The same, where a relative folder is under another, and a lone word after the settings may be the name of a command line. */
    static LaunchSettings parse(String text, Path home, Function<String, Optional<String>> named) {
        Deque<String> words = new ArrayDeque<>(split(text));
        Map<String, String> settings = new HashMap<>();
        Map<String, String> options = new LinkedHashMap<>();
        takeSettings(words, settings, options);
        if (words.size() == 1) {
            named.apply(words.element()).ifPresent(command -> {
                words.clear();
                words.addAll(split(command));
                takeSettings(words, settings, options);
            });
        }
        if (words.isEmpty() || words.element().isEmpty()) {
            throw new BadInputException("engine: needs a command line, as in 'engine:python3 bot.py'");
        }
        return new LaunchSettings(
                List.copyOf(words),
                home.resolve(settings.getOrDefault("dir", "")).toAbsolutePath(),
                new Budget(number(settings, "time"), number(settings, "nodes")),
                number(settings, "startup").orElse(Player.USUAL_START_UP_MILLIS),
                options);
    }

    private static void takeSettings(Deque<String> words, Map<String, String> settings, Map<String, String> options) {
        for (; !words.isEmpty(); words.pop()) {
            Matcher setting = SETTING.matcher(words.element());
            if (!setting.matches()) {
                break;
            } else if (!setting.group(1).equals("set")) {
                settings.putIfAbsent(setting.group(1), setting.group(2));
            } else if (setting.group(2).indexOf('=') > 0) {
                String[] option = setting.group(2).split("=", 2);
                options.putIfAbsent(option[0], option[1]);
            } else {
                throw new BadInputException("set takes OPTION=VALUE, as in set=Threads=2");
            }
        }
    }

    /** Quotes group words as in a shell, but nothing is expanded, and the backslashes of a Windows path stay. */
    private static List<String> split(String text) {
        List<String> words = new ArrayList<>();
        StringBuilder word = new StringBuilder();
        boolean begun = false;
        char quote = 0;
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            String escapable = quote == 0 ? "\\\"' " : quote == '"' ? "\\\"" : "";
            if (quote == 0 && Character.isWhitespace(next)) {
                if (begun) {
                    words.add(word.toString());
                }
                word.setLength(0);
                begun = false;
                continue;
            }
            begun = true;
            if (next == '\\' && at + 1 < text.length() && escapable.indexOf(text.charAt(at + 1)) >= 0) {
                word.append(text.charAt(++at));
            } else if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
                quote = quote == 0 ? next : 0;
            } else {
                word.append(next);
            }
        }
        if (quote != 0) {
            throw new BadInputException(
                    "the engine's command line lacks a closing " + quote + ": " + PlainText.excerpt(text));
        } else if (begun) {
            words.add(word.toString());
        }
        return words;
    }

    private static OptionalLong number(Map<String, String> settings, String key) {
        String text = settings.get(key);
        return text == null
                ? OptionalLong.empty()
                : OptionalLong.of(Option.integer(key, "", 1, MOST).read(PlainText.excerpt(text)));
    }
}
