package dev.plyboard.go.record;

import dev.plyboard.engine.record.format.RecordLimits;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.sgf.SgfNode;
import dev.plyboard.sgf.SgfProperty;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The section {@code [ReviewNode]}, which has the game again with its variations. {@code NODE,55,2,12,11} is the node 55,
 * a white move in column 12 and row 11, counted from 1. The nodes between {@code VARIATION} and {@code VARIATIONEND} go
 * on from the node before them.
 */
final class UgfReview {

    /** The colour 0 is that of the start and of the end, which have no move. */
    private static final Pattern NODE = Pattern.compile("NODE,(\\d{1,9}),([012]),(\\d\\d?),(\\d\\d?)(?:,.*)?");

    private final GoServerGame game;
    private final Map<Integer, SgfNode> numbered = new HashMap<>();
    private final Deque<SgfNode> forks = new ArrayDeque<>();
    private SgfNode last;
    private boolean isAtFork;
    private boolean stopped;

    UgfReview(GoServerGame game) {
        this.game = game;
        last = game.root();
    }

    /** The node that a comment names. Without a review, the nodes are the game's, and the empty board is the first. */
    Optional<SgfNode> node(int number) {
        return numbered.isEmpty() ? game.after(number - 1) : Optional.ofNullable(numbered.get(number));
    }

    /** Takes a line, and says whether it could. After a node that makes no sense, no other has a sure place. */
    boolean read(String written, int line) {
        String text = written.toUpperCase(Locale.ROOT).replaceAll("\\h", "");
        Matcher node = NODE.matcher(text);
        if (stopped || game.hasStopped()) {
            return false;
        } else if (text.matches("VARIATION(,.*)?") && forks.size() < RecordLimits.DEPTH) {
            forks.push(last);
            isAtFork = true;
        } else if (text.matches("VARIATIONEND(,.*)?") && !forks.isEmpty()) {
            last = forks.pop();
            isAtFork = false;
        } else if (!node.matches() || !take(node, line)) {
            stopped = text.matches(".*(NODE|VARIATION).*");
            game.warn(
                    line,
                    "'" + PlainText.excerpt(written) + "' is not understood, and "
                            + (stopped ? "the review is read no further" : "is passed over"));
            return false;
        }
        return true;
    }

    private boolean take(Matcher node, int line) {
        int column = Integer.parseInt(node.group(3)) - 1;
        int row = Integer.parseInt(node.group(4)) - 1;
        if (!node.group(2).equals("0")) {
            boolean isPass = Math.min(column, row) >= game.size();
            if (!isPass && !game.contains(column, row)) {
                return false;
            }
            follow(node.group(2).equals("1") ? "B" : "W", isPass ? "" : game.point(column, row), line);
        }
        numbered.put(Integer.parseInt(node.group(1)), last);
        return true;
    }

    /** A move that the game has already is followed, and so is a stone of its start. Any other is added. */
    private void follow(String colour, String point, int line) {
        SgfProperty move = new SgfProperty(colour, List.of(point));
        if (!last.equals(game.root()) || !last.values("A" + colour).contains(point)) {
            last = last.children().stream()
                    .filter(child -> child.properties().contains(move))
                    .findFirst()
                    .orElseGet(() -> game.branch(last, line, move, !isAtFork));
        }
        isAtFork = false;
    }
}
