package dev.plyboard.engine.collection;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import java.text.Normalizer;
import java.util.List;
import java.util.Optional;
import java.util.StringJoiner;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a game must have to be found. Whatever is empty asks for nothing. Texts match in part, whatever their case and
 * accents.
 *
 * @param words each is somewhere in the names, event, site, date, result, rules or file's name
 * @param names each is in a player's name
 * @param date the beginning of one, as 1997 or 1997-05, or two such with ".." between them, of which one may be left out
 * @param result the beginning of the record's words, a side that won, or "draw"
 * @param kind which games and settings count
 * @param position sets up the position under one game's settings, or throws if it is none of theirs
 */
public record GameQuery(
        String words,
        List<String> names,
        String event,
        String date,
        String result,
        Predicate<Game<?, ?>> kind,
        Optional<Function<Game<?, ?>, Node<?, ?>>> position) {

    private static final Pattern ACCENTS = Pattern.compile("[\\u0300-\\u036F]");
    private static final Pattern DATE =
            Pattern.compile("(?<!\\d)(\\d{4})(?:[-./](\\d\\d?)(?:[-./](\\d\\d?))?)?(?!\\d)");

    /** What a search box asks for. */
    public static GameQuery of(String words) {
        return new GameQuery(words, List.of(), "", "", "", game -> true, Optional.empty());
    }

    /** The same, among the games that reached a node's position. */
    public GameQuery through(Node<?, ?> node) {
        Predicate<Game<?, ?>> same = game -> game.id().equals(node.game().id());
        return new GameQuery(words, names, event, date, result, same, Optional.of(game -> node));
    }

    public GameQuery {
        if (!date.isBlank()) {
            List<String> ends = List.of(date.strip().split("\\.\\.", -1));
            if (ends.size() > 2
                    || !ends.stream()
                            .allMatch(end -> end.isEmpty() || DATE.matcher(end).matches())) {
                throw new BadInputException("'" + PlainText.excerpt(date)
                        + "' is no date; give one such as 1997, 1997-05 or 1997-05-11, or a range such as 1990..1997");
            }
        }
    }

    /** The conditions on the table of games, each after "AND". Their values are added to a list. */
    String conditions(List<Object> values) {
        StringBuilder sql = new StringBuilder();
        BiConsumer<String, String> require = (condition, value) -> {
            if (!value.isEmpty()) {
                values.add(value);
                sql.append(" AND ").append(condition.replace("?", "?" + values.size()));
            }
        };
        String anywhere =
                "(instr(plainNames, ?) OR instr(plainEvent, ?) OR instr(plainDate, ?) OR instr(plainResult, ?)"
                        + " OR instr(plainRest, ?))";
        Stream.of(plain(words).split("\\s+", -1)).distinct().limit(20).forEach(word -> require.accept(anywhere, word));
        names.forEach(name -> require.accept("instr(plainNames, ?)", plain(name)));
        require.accept("instr(plainEvent, ?)", plain(event));
        require.accept("(instr(plainResult, ?) = 1 OR winner = ?)", plain(result));
        String[] ends = date.strip().split("\\.\\.", -1);
        require.accept("plainDate >= ?", dateIn(ends[0]));
        require.accept("plainDate != '' AND plainDate < ? || '~'", dateIn(ends[ends.length - 1]));
        return sql.toString();
    }

    static String plain(String text) {
        String letters = Normalizer.normalize(Spelling.normalise(text), Normalizer.Form.NFD);
        return Normalizer.normalize(ACCENTS.matcher(letters).replaceAll(""), Normalizer.Form.NFC);
    }

    /** As much of year, month and day as the first date in a text gives, with hyphens and two digits each. */
    static String dateIn(String text) {
        Matcher date = DATE.matcher(text);
        StringJoiner parts = new StringJoiner("-");
        for (int part = 1, count = date.find() ? 3 : 0; part <= count && date.group(part) != null; part++) {
            parts.add(date.group(part).length() == 1 ? "0" + date.group(part) : date.group(part));
        }
        return parts.toString();
    }
}
