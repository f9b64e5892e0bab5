package dev.plyboard.engine.record.pgn;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.PgnMoves;
import dev.plyboard.engine.record.format.Action;
import dev.plyboard.engine.record.format.Entry;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.format.TreeWalk;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.tagged.TaggedWriter;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.Node;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes one game as PGN: the seven tags that the standard asks for, the moves as the game spells them, and the result. */
final class PgnWriter<B extends Board, M extends Move> extends TaggedWriter {

    private final Transcript<B, M> transcript;
    private final Game<B, M> game;
    private final PgnMoves<B, M> moves;
    private final Side first;
    private final B start;

    PgnWriter(Transcript<B, M> transcript) {
        super(transcript, Pgn.DIALECT);
        this.transcript = transcript;
        game = transcript.game();
        moves = Pgn.movesOf(game);
        first = game.rules().start().toMove();
        start = respell(transcript.root(), game.rules().start()).orElseThrow();
        TreeWalk.beneath(
                transcript.root(),
                Entry::children,
                Optional.of(start),
                (before, entry) -> before.flatMap(board -> respell(entry, board)));
    }

    /** The board after an entry. A line that cannot be played keeps the words that it came with. */
    private Optional<B> respell(Entry entry, B board) {
        try {
            if (entry.action() instanceof Action.Play play) {
                M move = game.notation().read(board, Spelling.normalise(play.text()));
                if (game.rules().check(board, move).isPresent()) {
                    return Optional.empty();
                }
                entry.setAction(new Action.Play(play.side(), moves.writePgn(board, move)));
                return Optional.of(game.rules().play(board, move));
            }
            return Optional.of(entry.action() instanceof SetUp setUp ? setUp.applyTo(game, board) : board);
        } catch (BadInputException | IllegalMoveException unplayable) {
            return Optional.empty();
        }
    }

    @Override
    protected Side first() {
        return first;
    }

    @Override
    protected int pliesSkipped() {
        return 2 * (moves.moveNumber(start) - 1) + (start.toMove() == first ? 0 : 1);
    }

    @Override
    protected String result(Node<?, ?> end) {
        return end.result()
                .flatMap(Outcome::winner)
                .map(winner -> winner == first ? "1-0" : "0-1")
                .orElse("1/2-1/2");
    }

    @Override
    protected void complete(Map<String, String> tags) {
        Pgn.UNKNOWN.forEach(tags::putIfAbsent);
        if (!moves.pgnVariants().get(0).isEmpty()) {
            tags.putIfAbsent(Pgn.VARIANT, moves.pgnVariants().get(0));
        }
    }

    @Override
    protected void addTags(Consumer<String> statements) {
        if (transcript.root().action() instanceof SetUp setUp) {
            tag("SetUp", "1");
            setUp.reached().ifPresent(position -> tag("FEN", position));
        }
        if (game.variants().size() > 1) {
            statements.accept(Header.variant(game.settings().variant()));
        }
        game.settings().options().forEach((key, value) -> statements.accept(Header.option(key, value)));
    }

    @Override
    protected String ending(String result) {
        return Pgn.DIALECT.results().contains(result) ? result : "*";
    }
}
