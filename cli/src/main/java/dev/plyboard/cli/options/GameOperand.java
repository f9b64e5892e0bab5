package dev.plyboard.cli.options;

/** A command that is whole once it has a game's id, so that people who type no more than that wait for no parser. */
public interface GameOperand {
    void setGame(String id);
}
