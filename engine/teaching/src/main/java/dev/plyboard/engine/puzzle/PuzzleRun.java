package dev.plyboard.engine.puzzle;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.engine.lesson.Quiz;
import dev.plyboard.engine.lesson.Quiz.Feedback;
import dev.plyboard.engine.picture.Slide;
import dev.plyboard.engine.puzzle.PuzzleMaker.Ruling;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.textbook.CheckedMove;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** One try at a puzzle that has an answer. */
public final class PuzzleRun<B extends Board, M extends Move> implements Quiz {
    /** How much is shown of a wrong line that the computer gives, with the move itself. */
    static final int REFUTATION = 4;

    private static final int HINTED_MOVES = 4;

    private final Puzzle<B, M> puzzle;
    private final PuzzleMaker<B, M> judge;
    private final Runnable onMiss;
    private final int seat;
    private Node<B, M> node;
    private boolean isDone;
    private boolean isMissed;

    /** The judge is asked only about a move that the answer lacks. The first wrong move, or a look at the answer, is a miss. */
    public PuzzleRun(Puzzle<B, M> puzzle, PuzzleMaker<B, M> judge, Runnable onMiss) {
        if (!puzzle.hasAnswer()) {
            throw new BadInputException("the puzzle has no answer");
        }
        this.puzzle = puzzle;
        this.judge = judge;
        this.onMiss = onMiss;
        node = puzzle.start();
        seat = node.seatToMove();
    }

    public boolean isMissed() {
        return isMissed;
    }

    @Override
    public boolean isDone() {
        return isDone;
    }

    @Override
    public Node<B, M> position() {
        return node.seenBy(seat);
    }

    @Override
    public List<String> introduction() {
        return node.equals(puzzle.start())
                ? node.notes().comment().lines().filter(line -> !line.isBlank()).toList()
                : List.of();
    }

    @Override
    public String question() {
        if (!node.equals(puzzle.start())) {
            return "Find the next move.";
        }
        return switch (puzzle.kind()) {
            case PROBLEM -> "Find the solution.";
            case BEST -> "Find the best move.";
            case WIN -> "Find the forced win.";
        };
    }

    /** The solution among its neighbours in the list of legal moves. */
    @Override
    public String hint() {
        List<String> legal = node.legalMoveTexts();
        int count = Math.min(HINTED_MOVES, (legal.size() + 1) / 2);
        int place = legal.indexOf(solutions().get(0));
        if (count < 2 || place < 0) {
            return "There are too few moves for a hint.";
        }
        int from = Math.min(place / count * count, legal.size() - count);
        return "It is one of " + String.join(", ", legal.subList(from, from + count)) + ".";
    }

    @Override
    public List<String> solutions() {
        return Puzzle.solutionsAt(node);
    }

    @Override
    public String reveal() {
        miss();
        return solutions().get(0);
    }

    @Override
    public Feedback answer(CheckedMove<?, ?> verdict) {
        if (isDone) {
            throw new BadInputException("the puzzle is solved");
        }
        Optional<Node<B, M>> known = node.children().stream()
                .filter(child -> child.step().asMove().isPresent()
                        && child.step().asMove().equals(verdict.move()))
                .min(Comparator.comparing(child -> !Puzzle.rightMovesAt(node).contains(child)));
        if (known.filter(Puzzle.rightMovesAt(node)::contains).isPresent()) {
            return goOn(known.orElseThrow());
        } else if (!verdict.isLegal()) {
            return new Feedback(false, List.of(new Slide(verdict.scene(), verdict.sentence() + ".")));
        }
        M move = CheckedMove.on(node, verdict.text()).move().orElseThrow();
        if (known.isPresent()) {
            miss();
            return new Feedback(false, slides(known.get(), known.get().lineEnd(), ""));
        }
        Ruling<M> ruling = judge.rule(
                puzzle.kind(),
                node,
                move,
                Puzzle.rightMovesAt(node).get(0).step().asMove().orElseThrow());
        Node<B, M> tried = node.aside(move);
        if (ruling.accepted()) {
            String words = "The answer has " + solutions().get(0) + ", but this does as well.";
            node = tried;
            isDone = true;
            return new Feedback(true, slides(tried, tried, words));
        }
        miss();
        Node<B, M> end = tried;
        for (M reply : ruling.line().stream().limit(REFUTATION).skip(1).toList()) {
            end = end.aside(reply);
        }
        String words = switch (puzzle.kind()) {
            case PROBLEM -> "That is not in the answer.";
            case BEST -> "There is a better move.";
            case WIN -> "The computer finds no forced win after that.";
        };
        return new Feedback(false, slides(tried, end, words));
    }

    /** The other side gives the first reply that leaves something to find. */
    private Feedback goOn(Node<B, M> right) {
        node = right;
        while (!node.children().isEmpty() && (node.seatToMove() != seat || node.isChanceTurn())) {
            node = node.children().stream()
                    .min(Comparator.comparing(
                            reply -> Puzzle.rightMovesAt(reply).isEmpty()))
                    .orElseThrow();
        }
        isDone = node.outcome().isPresent() || Puzzle.rightMovesAt(node).isEmpty();
        return new Feedback(true, slides(right, node, ""));
    }

    /** One for the solver's move, and one for the line that follows it. */
    private List<Slide> slides(Node<B, M> move, Node<B, M> end, String words) {
        String comment = words.isEmpty() ? move.notes().comment() : words;
        Slide first = slide(move, comment.isEmpty() ? Quiz.told(move, seat) : comment);
        String line = end.path().stream()
                .filter(later -> later.ply() > move.ply() && later.step() instanceof Step.Play)
                .map(later -> (Quiz.told(later, seat) + " " + later.notes().comment()).strip())
                .collect(Collectors.joining(" "));
        return line.isEmpty() ? List.of(first) : List.of(first, slide(end, line));
    }

    private Slide slide(Node<B, M> shown, String caption) {
        return new Slide(Scene.of(shown.seenBy(seat)), caption + CheckedMove.ending(shown));
    }

    private void miss() {
        if (!isMissed) {
            isMissed = true;
            onMiss.run();
        }
    }
}
