package dev.plyboard.engine.comparison;

import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.engine.conformance.FailingGame;
import dev.plyboard.engine.conformance.MoveEdits;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The search for the shortest game in which an implementation departs from the model. */
public final class ShortestDifference<B extends Board, M extends Move> implements FailingGame<B, M> {
    /** More lines of one length than this are not kept, so a search that meets them proves nothing further. */
    private static final int MOST_LINES = 200_000;

    private final LocalGame<B, M> model;
    private final Lockstep comparison;
    private Difference best;
    private int triesLeft;
    private int atLeast;

    /** A search that starts from a known difference. */
    public ShortestDifference(LocalGame<B, M> model, Lockstep comparison, Difference known) {
        this.model = model;
        this.comparison = comparison;
        best = known;
    }

    /** Puts about so many positions to the implementation. If that throws, {@link #best} still holds. */
    public void search(int positions) {
        if (best.line().from().isEmpty()) {
            triesLeft = positions / 2;
            tryEveryShorterGame();
            triesLeft = isProved() ? 0 : positions / 2;
            new MoveEdits<>(this).reduce();
        }
    }

    public Difference best() {
        return best;
    }

    /** Whether every board that fewer moves reach has been tried. */
    public boolean isProved() {
        return best.line().from().isEmpty() && length() <= atLeast;
    }

    private void tryEveryShorterGame() {
        Set<B> seen = new HashSet<>();
        List<MoveLine> level = List.of(MoveLine.START);
        for (atLeast = 0; atLeast < length(); atLeast++) {
            List<MoveLine> deeper = new ArrayList<>();
            for (MoveLine line : level) {
                if (isSpent()) {
                    return;
                } else if (seen.add(model.boardAt(line))) {
                    Snapshot expected = model.at(line, List.of());
                    if (differs(line, expected)) {
                        return;
                    }
                    expected.legal().keySet().stream()
                            .limit(MOST_LINES - deeper.size())
                            .forEach(move -> deeper.add(line.then(move)));
                }
            }
            if (level.size() == MOST_LINES) {
                return;
            }
            level = deeper;
        }
    }

    private boolean differs(MoveLine line, Snapshot expected) {
        triesLeft--;
        Optional<Difference> found = comparison.differenceAt(line, expected);
        found.ifPresent(difference -> best = difference);
        return found.isPresent();
    }

    @Override
    public Game<B, M> game() {
        return model.game();
    }

    @Override
    public List<M> moves() {
        MoveLine line = best.line();
        return IntStream.range(0, length())
                .mapToObj(ply ->
                        model.read(model.boardAt(line.upTo(ply)), line.moves().get(ply)))
                .toList();
    }

    @Override
    public int length() {
        return best.line().moves().size();
    }

    @Override
    public boolean isSpent() {
        return triesLeft <= 0;
    }

    /** A game that ends in a difference may have had one before, which is then the one to show. */
    @Override
    public void tryMoves(List<M> moves) {
        MoveLine line = MoveLine.START;
        for (M move : moves) {
            line = line.then(game().notation().write(model.boardAt(line), move));
        }
        if (differs(line, model.at(line, List.of()))) {
            for (int ply = atLeast; ply < length(); ply++) {
                differs(line.upTo(ply), model.at(line.upTo(ply), List.of()));
            }
        }
    }
}
