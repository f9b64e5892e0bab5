package dev.plyboard.go.record;

import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.sgf.SgfGame;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tygem's format: fields such as {@code \[GAMEBLACKNAME=ana (4K)\]}, then a line for each move. */
public final class Gib extends GoServerFormat {
    private static final Pattern START = Pattern.compile("(?mi)^[\\h\\uFEFF]*+\\\\HS\\h*+$");
    private static final Pattern FIELD = Pattern.compile("\\\\\\[(\\w++)=(.*)\\\\]");
    private static final Pattern WITH_RANK = Pattern.compile("(.*[^\\s(])\\s*+\\(([^()]{1,12})\\)");

    /** After the word come a nought and a counter. A stone then has its colour, column and row. */
    private static final Pattern STONE = Pattern.compile("(?i)STO \\d+ \\d+ ([12]) (\\d\\d?) (\\d\\d?)(?: .*)?");

    private static final Pattern HANDICAP = Pattern.compile("(?i)INI \\d+ \\d+ (\\d\\d?)(?!\\d).*");

    public Gib() {
        super("gib", START);
    }

    @Override
    public Optional<SgfGame> parse(RecordInput input) {
        if (!skipToGame(input)) {
            return Optional.empty();
        }
        GoServerGame game = new GoServerGame(input.line());
        Map<String, String> fields = new HashMap<>();
        String text = GoServerGame.nextLine(input);
        while (!text.equalsIgnoreCase("\\GE") && input.hasLineBefore(START)) {
            int line = input.line();
            text = GoServerGame.nextLine(input);
            Matcher field = FIELD.matcher(text);
            if (field.matches() && !input.isGameTooLarge()) {
                fields.put(
                        field.group(1).toUpperCase(Locale.ROOT), field.group(2).strip());
            } else {
                readStep(text.replaceAll("\\h++", " "), line, game);
            }
        }
        if (!text.equalsIgnoreCase("\\GE")) {
            game.stop(Fault.unreadable(Fault.CUT_OFF, input.line(), "the game lacks its closing \\GE"));
        }
        describe(game, fields);
        return Optional.of(game.finish(input));
    }

    private static void readStep(String text, int line, GoServerGame game) {
        Matcher stone = STONE.matcher(text);
        Matcher handicap = HANDICAP.matcher(text);
        if (stone.matches()) {
            String colour = stone.group(1).equals("1") ? "B" : "W";
            game.play(line, colour, Integer.parseInt(stone.group(2)), Integer.parseInt(stone.group(3)));
        } else if (handicap.matches() && game.moves() == 0) {
            game.placeHandicap(line, Integer.parseInt(handicap.group(1)));
        } else if (text.matches("(?i)SKI\\b.*")) {
            game.pass(line, game.toMove());
        } else if (text.matches("(?i).*\\b(STO|INI) ?\\d.*|STO|INI")) {
            game.stop(line, "'" + PlainText.excerpt(text) + "' is no move such as STO 0 2 1 15 3");
        }
    }

    private static void describe(GoServerGame game, Map<String, String> fields) {
        game.set("RU", "Korean");
        for (String colour : List.of("BLACK", "WHITE")) {
            String name = fields.getOrDefault("GAME" + colour + "NAME", "");
            Matcher ranked = WITH_RANK.matcher(name.length() < 200 ? name : "");
            game.set("P" + colour.charAt(0), ranked.matches() ? ranked.group(1) : name);
            game.set(colour.charAt(0) + "R", ranked.matches() ? ranked.group(2) : "");
        }
        game.set("EV", fields.getOrDefault("GAMENAME", ""));
        game.set("PC", fields.getOrDefault("GAMEPLACE", ""));
        game.set("GC", fields.getOrDefault("GAMECOMMENT", ""));
        value(fields, "GDATE:", "C").ifPresent(game::setDate);
        game.setDate(fields.getOrDefault("GAMEDATE", ""));
        value(fields, "GONGJE:", "G").ifPresent(komi -> game.set("KM", tenths(komi)));
        String margin = value(fields, "ZIPSU:", "Z").map(Gib::tenths).orElse("");
        game.set(
                "RE",
                switch (value(fields, "GRLT:", "W").orElse("")) {
                    case "0" -> "B+" + margin;
                    case "1" -> "W+" + margin;
                    case "3" -> "B+R";
                    case "4" -> "W+R";
                    case "7" -> "B+T";
                    case "8" -> "W+T";
                    default -> "";
                });
    }

    /** A figure stands in a list under a word, and in older files only in another list under a letter. */
    private static Optional<String> value(Map<String, String> fields, String word, String letter) {
        return after(word, fields.get("GAMEINFOMAIN") + "," + fields.get("GAMEINFOSUB"))
                .or(() -> after(letter, fields.getOrDefault("GAMETAG", "")));
    }

    private static Optional<String> after(String key, String list) {
        return Stream.of(list.split(","))
                .map(String::strip)
                .filter(item -> item.startsWith(key))
                .map(item -> item.substring(key.length()))
                .findFirst();
    }

    private static String tenths(String figure) {
        return figure.matches("-?\\d{1,6}") ? Narrator.number(Integer.parseInt(figure) / 10.0) : figure;
    }
}
