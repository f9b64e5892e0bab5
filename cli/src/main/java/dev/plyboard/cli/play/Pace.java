package dev.plyboard.cli.play;

import dev.plyboard.engine.tree.Table;

/** What follows each change of position: the clocks turn, the game is put on the disk, and only then is it shown. */
final class Pace {
    private final Table<?, ?> table;
    private final Commentary<?, ?> commentary;
    private final Arrangement arrangement;
    private final Clocks clocks;
    private final Scribe<?, ?> scribe;
    private boolean paused;

    Pace(Commentary<?, ?> commentary, Arrangement arrangement, Clocks clocks, Scribe<?, ?> scribe) {
        this.table = commentary.table();
        this.commentary = commentary;
        this.arrangement = arrangement;
        this.clocks = clocks;
        this.scribe = scribe;
        paused = arrangement.looking() && hasSequel();
    }

    /** While the players look through the game, the programs wait and the clocks stand still. */
    boolean isPaused() {
        return paused;
    }

    void pause() {
        paused = true;
    }

    void carryOn() {
        if (paused) {
            paused = false;
            clocks.start(table.current());
        }
    }

    /** The game has gone on. */
    void played() {
        arrive(false, false, scribe::keep);
    }

    /** Moves were undone or redone. */
    void tookBack() {
        arrive(false, hasSequel(), scribe::keepPlace);
    }

    /** The players have gone to look at a position. */
    void looked() {
        arrive(hasSequel(), false, scribe::keepPlace);
    }

    private void arrive(boolean pause, boolean undone, Runnable keeping) {
        paused = pause;
        arrangement.setUndone(undone);
        clocks.start(table.current());
        keeping.run();
        commentary.show();
    }

    private boolean hasSequel() {
        return !table.current().children().isEmpty();
    }
}
