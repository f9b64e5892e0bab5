package dev.plyboard.cli.play.game;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.capability.Hidden;
import dev.plyboard.engine.table.Phase;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.tree.Node;
import java.nio.file.Path;
import java.time.InstantSource;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * The table of a game in the terminal, and the position that is on the screen. After each change the game is put on
 * the disk, and only then shown. While the players look at another position or pass the device, clocks stand still.
 */
public final class TerminalGame<B extends Board, M extends Move> {
    private final Programs<B, M> programs;
    private final Presentation<B, M> theme;
    private final GameOutput output;
    private final Viewer viewer;
    private final GameSaver<B, M> saver;
    private final InstantSource time;
    private Table<B, M> table;
    private Table<B, M> shown;
    private long lastTick;
    private boolean flipped;

    public TerminalGame(
            Table<B, M> table,
            Programs<B, M> programs,
            Presentation<B, M> theme,
            GameOutput output,
            Viewer viewer,
            GameSaver<B, M> saver,
            InstantSource time) {
        this.table = table;
        this.programs = programs;
        this.theme = theme;
        this.output = output;
        this.viewer = viewer;
        this.saver = saver;
        this.time = time;
        shown = table;
        lastTick = time.millis();
    }

    /** The game's own table, or one at the position that is being looked at. Its nodes hold the secrets. */
    public Table<B, M> shown() {
        return shown;
    }

    /** The position on the screen as the viewer knows it. In a seat's view, its line goes on as far as the game has. */
    public Node<B, M> seen() {
        Node<B, M> latest = table.seenBy(viewer.seat());
        return latest.isPartial() ? latest.path().get(depthOf(shown.current())) : shown.current();
    }

    public Commentary<B, M> commentary() {
        return new Commentary<>(shown, seen(), theme, output, flipped);
    }

    /** The same for the latest position, as a spectator sees it. */
    public Commentary<B, M> forAnybody() {
        return new Commentary<>(table, table.seenBy(Hidden.SPECTATOR), theme, output, flipped);
    }

    void flip() {
        flipped = !flipped;
        commentary().show();
    }

    /** Whether the game has come to a node, whatever position is on the screen. */
    public boolean isAt(Node<B, M> node) {
        return table.current().equals(node);
    }

    public boolean isLooking() {
        return shown != table;
    }

    boolean isOver() {
        return table.phase() == Phase.OVER;
    }

    public Programs<B, M> programs() {
        return programs;
    }

    public GameOutput output() {
        return output;
    }

    public Viewer viewer() {
        return viewer;
    }

    /** Whether the device must change hands before the game goes on. */
    public boolean isPassing() {
        return viewer.isInTheWayAt(table);
    }

    /** The seat that the game is waiting for, whatever position is on the screen. */
    public int mover() {
        return table.current().seatToMove();
    }

    /** Gives the screen to another seat, at the latest position. */
    void passTo(int seat) {
        viewer.setSeat(seat);
        shown = table;
        lastTick = now();
    }

    public long now() {
        return time.millis();
    }

    /** Lets the clock run up to now, and says whether a flag has fallen. */
    public boolean tick() {
        long passed = now() - lastTick;
        lastTick += passed;
        boolean fallen = !isLooking() && !isPassing() && table.elapse(passed);
        if (fallen) {
            keep();
            commentary().show();
        }
        return fallen;
    }

    /** Gives a command at the position on the screen. If it is taken, the game goes on from there. */
    void act(Consumer<Table<B, M>> command) {
        Node<B, M> before = shown.current();
        command.accept(shown);
        table = shown;
        lastTick = now();
        if (!table.current().equals(before)) {
            saver.setUndone(false);
            keep();
            commentary().show();
        }
    }

    /** The same for an undo or a redo, which alone give a record that is only being read no autosave. */
    void takeBack(Consumer<Table<B, M>> command) {
        command.accept(shown);
        table = shown;
        saver.setUndone(!table.current().children().isEmpty());
        look(table.current());
    }

    /** Shows a node of the game, or of the viewer's view of it. */
    public void look(Node<B, M> node) {
        turnTo(node.isPartial() ? table.current().path().get(depthOf(node)) : node);
        keepPlace();
        commentary().show();
    }

    public void turnTo(Node<B, M> node) {
        shown = node.equals(table.current()) ? table : table.at(node);
    }

    /** The game has changed. */
    public void keep() {
        saver.startAutosave();
        keepPlace();
    }

    public void keepPlace() {
        saver.save(table, Optional.<Node<?, ?>>of(shown.current()).filter(node -> isLooking()));
    }

    /** Writes the game, and says whose view the file holds if it is not the whole. */
    Optional<String> saveAs(Path file) {
        return saver.saveAs(table.current(), file);
    }

    public boolean canResume() {
        return !isOver() && saver.canResume();
    }

    private static int depthOf(Node<?, ?> node) {
        return node.path().size() - 1;
    }
}
