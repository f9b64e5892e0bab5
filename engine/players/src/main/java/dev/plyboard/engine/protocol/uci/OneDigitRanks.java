package dev.plyboard.engine.protocol.uci;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Notation;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.PositionText;
import java.util.regex.Pattern;

/** An engine made for one game on ten ranks counts them from 0. Engines of many games count from 1, as we do. */
record OneDigitRanks<B extends Board, M extends Move>(Notation<B, M> ours) implements Notation<B, M> {
    private static final Pattern RANK = Pattern.compile("\\d{1,2}");

    static <B extends Board, M extends Move> Notation<B, M> ifNeeded(Game<B, M> game) {
        String men = PositionText.write(new GameTree<>(game).root()).split(" ", 2)[0];
        return men.split("/", -1).length == 10 ? new OneDigitRanks<>(game.notation()) : game.notation();
    }

    @Override
    public String write(B board, M move) {
        return shifted(ours.write(board, move), -1);
    }

    @Override
    public M read(B board, String text) {
        return ours.read(board, shifted(text, 1));
    }

    private static String shifted(String move, int by) {
        return RANK.matcher(move).replaceAll(rank -> Integer.toString(Integer.parseInt(rank.group()) + by));
    }
}
