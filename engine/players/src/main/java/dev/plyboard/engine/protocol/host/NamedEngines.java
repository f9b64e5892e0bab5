package dev.plyboard.engine.protocol.host;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Game;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.text.PlainText;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The outside engines that the user has given names. docs/formats.md describes their lines. */
public record NamedEngines(List<Named> all) {
    public static final NamedEngines NONE = new NamedEngines(List.of());

    private static final Pattern VERSION = Pattern.compile("(?i)plyboard\\s+engines\\s+(\\d+)");
    private static final Pattern LINE = Pattern.compile("(\\w[\\w.+-]{0,39})\\s+([\\w/,-]+)\\s+(\\S.*)");

    /**
     * One engine.
     *
     * @param games each a game's id, and perhaps a slash and the only variant that it plays
     */
    public record Named(String name, List<String> games, String commandLine) {
        /** The limits that its line gives. */
        public Budget budget() {
            return LaunchSettings.parse(commandLine).budget();
        }

        public boolean plays(Game<?, ?> game) {
            return games.contains(game.id())
                    || games.contains(game.id() + "/" + game.settings().variant());
        }
    }

    /** The engines of a file, whose commands run in its folder unless they name another. */
    public static NamedEngines read(String text, Path file) {
        List<Named> engines = new ArrayList<>();
        List<String> lines = text.replace("\uFEFF", "")
                .replace('\u00A0', ' ')
                .lines()
                .map(String::strip)
                .toList();
        Path home = file.toAbsolutePath().resolveSibling("");
        for (int at = 0; at < lines.size(); at++) {
            String line = lines.get(at);
            Matcher version = VERSION.matcher(line);
            try {
                if (version.matches() && !version.group(1).equals("1")) {
                    throw new BadInputException(
                            "this Plyboard reads version 1 of the format, not " + PlainText.excerpt(version.group(1)));
                } else if (!version.matches() && !line.isEmpty() && !line.startsWith("#")) {
                    engines.add(parse(line, home));
                }
            } catch (BadInputException e) {
                throw new BadInputException(file + ", line " + (at + 1) + ": " + e.getMessage(), e);
            }
        }
        return new NamedEngines(engines);
    }

    /** These engines, behind others that are given a line each. */
    public NamedEngines behind(List<String> lines) {
        Stream<Named> given =
                lines.stream().map(line -> parse(line.strip(), Path.of("").toAbsolutePath()));
        return new NamedEngines(Stream.concat(given, all.stream()).toList());
    }

    /** The first engine of a name that plays a game. If those of that name play others, it is a {@link BadInputException}. */
    public Optional<Named> find(String name, Game<?, ?> game) {
        List<Named> named = all.stream()
                .filter(engine -> engine.name.equalsIgnoreCase(name))
                .toList();
        Optional<Named> found =
                named.stream().filter(engine -> engine.plays(game)).findFirst();
        if (found.isEmpty() && !named.isEmpty()) {
            throw new BadInputException("the engine " + name + " plays " + String.join(", ", named.get(0).games)
                    + ", not " + game.id() + "/" + game.settings().variant());
        }
        return found;
    }

    private static Named parse(String line, Path home) {
        Matcher parts = LINE.matcher(line);
        if (!parts.matches()) {
            throw new BadInputException(
                    "an engine is its name, its game and its command line, as in 'gnugo go gnugo --mode gtp', not '"
                            + PlainText.excerpt(line) + "'");
        }
        Path folder = LaunchSettings.parse(parts.group(3), home, name -> Optional.empty())
                .folder();
        return new Named(
                parts.group(1),
                List.of(parts.group(2).toLowerCase(Locale.ROOT).split(",")),
                '"' + ("dir=" + folder).replace("\\", "\\\\").replace("\"", "\\\"") + "\" " + parts.group(3));
    }
}
