package dev.plyboard.checkers.record;

import dev.plyboard.api.Side;
import dev.plyboard.checkers.Checkers;
import dev.plyboard.checkers.rules.Squares;
import dev.plyboard.engine.record.format.SetUp;
import dev.plyboard.engine.record.format.Transcript;
import dev.plyboard.engine.record.own.Header;
import dev.plyboard.engine.record.tagged.TaggedWriter;
import dev.plyboard.engine.tree.Node;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/** Writes one game as PDN 3.0: every move with its whole route, the result in its tag, and an asterisk at the end. */
final class PdnWriter extends TaggedWriter {
    private final Checkers game;
    private final Side first;
    private final Optional<SetUp> start;

    PdnWriter(Transcript<?, ?> transcript) {
        super(transcript, Pdn.DIALECT);
        game = (Checkers) transcript.game();
        start = transcript.root().action() instanceof SetUp setUp ? Optional.of(setUp) : Optional.empty();
        Side other = game.firstToMove().opponent();
        boolean otherStarts = start.isPresent()
                && List.of(Pdn.colour(other))
                        .equals(transcript.root().notes().properties().get(Pdn.FIRST));
        first = otherStarts ? other : game.firstToMove();
    }

    @Override
    protected Side first() {
        return first;
    }

    @Override
    protected int pliesSkipped() {
        return start.flatMap(SetUp::turn).filter(side -> side != first).isPresent() ? 1 : 0;
    }

    @Override
    protected void addTags(Consumer<String> statements) {
        Optional<String> type = GameTypes.of(game.settings().variant());
        String details = first == game.firstToMove() ? "" : BoardConvention.details(game, first);
        tag("GameType", type.or(() -> GameTypes.of("english")).orElseThrow() + details);
        if (type.isEmpty()) {
            statements.accept(Header.variant(game.settings().variant()));
        }
        start.flatMap(SetUp::reached).ifPresent(position -> tag("FEN", position));
    }

    /** The first figure is for the side that moves first. On the large board a game gives two points. */
    @Override
    protected String result(Node<?, ?> end) {
        Optional<Side> winner = end.result().orElseThrow().winner();
        boolean twoPoints = game.squares().equals(Squares.TEN_BY_TEN);
        if (winner.isEmpty()) {
            return twoPoints ? "1-1" : "1/2-1/2";
        }
        int points = twoPoints ? 2 : 1;
        return winner.get() == first ? points + "-0" : "0-" + points;
    }

    @Override
    protected Optional<String> setUp(SetUp change) {
        return change.reached().filter(fen -> fen.matches("[\\w:,. -]*")).map(fen -> "/FEN \"" + fen + "\"/");
    }
}
