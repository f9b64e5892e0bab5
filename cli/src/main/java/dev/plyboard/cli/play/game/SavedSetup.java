package dev.plyboard.cli.play.game;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.options.Themes;
import dev.plyboard.engine.clock.Clock;
import dev.plyboard.engine.roster.Players;
import dev.plyboard.engine.table.Rolls;
import dev.plyboard.engine.tree.Node;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Who plays a game in the terminal, and how. It is kept with the autosave, as the facts that resume it. */
public final class SavedSetup {
    private static final String PLAYER = "player.";
    private static final String NAME = "name.";
    private static final String CLOCK = "clock.";
    private static final String THEME = "theme";
    private static final String FILE = "file";
    private static final String UNDONE = "undone";
    private static final String SHOWN = "shown";
    private static final String ROLLS = "rolls";

    private final Map<String, String> facts;

    public SavedSetup(Map<String, String> facts) {
        this.facts = new TreeMap<>(facts);
    }

    Map<String, String> facts() {
        return Map.copyOf(facts);
    }

    public String player(int seat) {
        return facts.getOrDefault(PLAYER + seat, Players.HUMAN);
    }

    /** A new player in a seat does not inherit the last one's name. */
    public void setPlayer(int seat, String description) {
        if (!description.equals(facts.put(PLAYER + seat, description))) {
            facts.remove(NAME + seat);
        }
    }

    public Optional<String> name(int seat) {
        return get(NAME + seat);
    }

    public void setName(int seat, String name) {
        facts.put(NAME + seat, name);
    }

    public Optional<Clock> clock(int seat) {
        return get(CLOCK + seat).map(Clock::read);
    }

    public void setClock(int seat, Clock clock) {
        facts.put(CLOCK + seat, clock.toString());
    }

    /** The game's rolls. The first that it was given stay for good, so that leaving and resuming changes none. */
    public Rolls rolls(Supplier<Rolls> fresh) {
        Rolls rolls = get(ROLLS).map(Rolls::new).orElseGet(fresh);
        if (!rolls.equals(Rolls.NONE)) {
            facts.put(ROLLS, rolls.key());
        }
        return rolls;
    }

    public String theme() {
        return facts.getOrDefault(THEME, Themes.DEFAULT);
    }

    public void setTheme(String theme) {
        facts.put(THEME, theme);
    }

    /** The file that {@code --save} keeps up to date. */
    Optional<Path> file() {
        return get(FILE).map(Path::of);
    }

    public void setFile(Path file) {
        facts.put(FILE, file.toAbsolutePath().toString());
    }

    /** Whether the moves after the current one were taken back, and are not merely being looked past. */
    boolean undone() {
        return Boolean.parseBoolean(facts.get(UNDONE));
    }

    /** Notes the position that is being looked at, as the number of each child on the way to it. */
    void setShown(Optional<Node<?, ?>> shown) {
        facts.put(
                SHOWN,
                shown.stream()
                        .flatMap(node -> node.path().stream())
                        .map(node -> node.parent()
                                .map(parent -> parent.children().indexOf(node))
                                .orElse(0)
                                .toString())
                        .collect(Collectors.joining(" ")));
    }

    /** The position that the players were left looking at, if not the one that the game had reached. */
    public <B extends Board, M extends Move> Optional<Node<B, M>> shownIn(Node<B, M> saved) {

        Node<B, M> node = saved.tree().root();
        List<String> way = List.of(facts.getOrDefault(SHOWN, "").split(" "));
        for (String child : way.subList(1, way.size())) {
            if (!child.matches("\\d{1,9}")
                    || Integer.parseInt(child) >= node.children().size()) {
                return Optional.empty();
            }
            node = node.children().get(Integer.parseInt(child));
        }
        return Optional.of(node).filter(found -> !way.get(0).isEmpty());
    }

    /** Version 1.0.0 saved a game at the position that was being looked at, and not at the one that it had reached. */
    public boolean isFromFirstRelease() {
        return facts.containsKey(UNDONE) && !undone() && !facts.containsKey(SHOWN);
    }

    void setUndone(boolean undone) {
        facts.put(UNDONE, Boolean.toString(undone));
    }

    private Optional<String> get(String key) {
        return Optional.ofNullable(facts.get(key));
    }
}
