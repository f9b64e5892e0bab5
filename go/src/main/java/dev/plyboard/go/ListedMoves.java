package dev.plyboard.go;

import dev.plyboard.api.Move;
import dev.plyboard.go.rules.GoBoard;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Lets the list of moves follow a subclass's {@code check}, even one that itself asks for that list. The inner call is
 * answered by the usual rules, and only once, since every move of the board is checked in turn. For one thread.
 */
final class ListedMoves {
    private boolean listing;
    private @Nullable GoBoard latest;
    private List<Move> usual = List.of();

    @SuppressWarnings("ReferenceEquality") // Comparing two boards' pasts may cost more than the answer.
    List<Move> list(GoBoard board, Supplier<List<Move>> byOwnCheck, Supplier<List<Move>> byUsualCheck) {
        if (listing) {
            usual = board == latest ? usual : byUsualCheck.get();
            latest = board;
            return new ArrayList<>(usual);
        }
        listing = true;
        try {
            return byOwnCheck.get();
        } finally {
            listing = false;
        }
    }
}
