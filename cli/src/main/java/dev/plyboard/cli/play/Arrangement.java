package dev.plyboard.cli.play;

import dev.plyboard.cli.options.Themes;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.roster.Players;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;

/** All about a sitting that is not the game itself. It is kept with the autosave, as the facts that resume it. */
final class Arrangement {
    private static final String PLAYER = "player.";
    private static final String NAME = "name.";
    private static final String CLOCK = "clock.";
    private static final String THEME = "theme";
    private static final String FILE = "file";
    private static final String UNDONE = "undone";

    private final Map<String, String> facts;

    Arrangement(Map<String, String> facts) {
        this.facts = new TreeMap<>(facts);
    }

    Map<String, String> facts() {
        return Map.copyOf(facts);
    }

    String player(int seat) {
        return facts.getOrDefault(PLAYER + seat, Players.HUMAN);
    }

    /** A new player in a seat does not inherit the last one's name. */
    void setPlayer(int seat, String description) {
        if (!description.equals(facts.put(PLAYER + seat, description))) {
            facts.remove(NAME + seat);
        }
    }

    Optional<String> name(int seat) {
        return get(NAME + seat);
    }

    void setName(int seat, String name) {
        facts.put(NAME + seat, name);
    }

    Optional<Clock> clock(int seat) {
        return get(CLOCK + seat).map(Clock::read);
    }

    void setClock(int seat, Clock clock) {
        facts.put(CLOCK + seat, clock.toString());
    }

    String theme() {
        return facts.getOrDefault(THEME, Themes.DEFAULT);
    }

    void setTheme(String theme) {
        facts.put(THEME, theme);
    }

    /** The file that {@code --save} keeps up to date. */
    Optional<Path> file() {
        return get(FILE).map(Path::of);
    }

    void setFile(Path file) {
        facts.put(FILE, file.toAbsolutePath().toString());
    }

    /** Whether the moves after the current one were taken back, and are not merely being looked past. */
    boolean undone() {
        return Boolean.parseBoolean(facts.get(UNDONE));
    }

    /** Whether the players were left looking at the current position, whatever follows it. */
    boolean looking() {
        return facts.containsKey(UNDONE) && !undone();
    }

    void setUndone(boolean undone) {
        facts.put(UNDONE, Boolean.toString(undone));
    }

    private Optional<String> get(String key) {
        return Optional.ofNullable(facts.get(key));
    }
}
