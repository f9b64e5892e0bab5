package dev.plyboard.engine.record.tagged;

import dev.plyboard.engine.record.format.RecordException;
import dev.plyboard.engine.record.format.RecordInput;
import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.record.format.Warnings;
import dev.plyboard.engine.record.tagged.TaggedTokens.Kind;
import dev.plyboard.engine.record.tagged.TaggedTokens.Token;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads what stands between the games of a file, and warns of anything there that looks like a move. */
final class TextBetweenGames {
    private final RecordInput input;
    private final TaggedTokens tokens;
    private final Warnings warnings;
    private @Nullable RecordException firstStrayMove;

    TextBetweenGames(RecordInput input, TaggedTokens tokens, Warnings warnings) {
        this.input = input;
        this.tokens = tokens;
        this.warnings = warnings;
    }

    /** Reads up to the next game or the end, and returns the comments on the way. */
    List<Token> readUpToGame() {
        List<Token> comments = new ArrayList<>();
        while (tokens.hasNext() && !gameIsComing()) {
            if (tokens.ahead().commentIsComing() && comments.size() < RecordLimits.NODES) {
                Token comment = tokens.next();
                if (comment.kind() == Kind.UNCLOSED) {
                    passOver(comment.line(), comment.text());
                } else {
                    comments.add(comment);
                }
            } else {
                passOver(input.line(), tokens.restOfLine());
            }
        }
        return comments;
    }

    /** Reads on from a game's end, but leaves the comments, which are the next game's. */
    void readAfterGame() {
        while (tokens.hasNext() && !gameIsComing() && !tokens.ahead().commentIsComing() && !input.isGameTooLarge()) {
            passOver(input.line(), tokens.restOfLine());
        }
        if (tokens.ahead().movesAreComing() && !(input.peek(0) == '1' && input.peek(1) == '.')) {
            warnings.add(input.line(), "moves follow the result, and are read as a game of their own");
        }
    }

    /** At the end of the file there is no game left to carry a warning. */
    void refuseStrayMoves() {
        if (firstStrayMove != null) {
            throw firstStrayMove;
        }
    }

    private boolean gameIsComing() {
        return !tokens.ahead().comingTag().isEmpty() || tokens.ahead().movesAreComing();
    }

    private void passOver(int line, String text) {
        input.markSkipped(line);
        tokens.ahead().dialect().firstIn(text).ifPresent(move -> {
            String message = move + " looks like a move, but belongs to no game and is not played";
            warnings.add(line, message);
            firstStrayMove = firstStrayMove == null ? new RecordException(line, message) : firstStrayMove;
        });
    }
}
