package dev.plyboard.engine.puzzle;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Side;
import dev.plyboard.api.view.Piece;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.Readings;
import dev.plyboard.engine.review.Analyst;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The puzzles in a file of records. A record is a problem if it begins with a set-up, and may hold several as variations.
 *
 * @param faults a sentence for each record that could not be used
 * @param games how many records are only games
 */
public record ProblemFile(List<Puzzle<?, ?>> puzzles, List<String> faults, int games) {
    public static final int MOST_PUZZLES = 5000;

    /** Each puzzle has its own copy of the nodes and comments before it, so a small file could fill the memory. */
    private static final long MOST_BYTES_COPIED = 20 << 20;

    private static final int NODE_BYTES = 100;
    private static final int LONGEST_ONE_SIDED_PROBLEM = 20;

    /** All that a file holds, or a {@link BadInputException} that says why there is no puzzle. */
    public static ProblemFile read(Readings readings) {
        List<Puzzle<?, ?>> puzzles = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        int games = 0;
        long room = MOST_BYTES_COPIED;
        while (readings.hasNext()) {
            Reading reading = readings.next();
            reading.problem().ifPresent(faults::add);
            try {
                // A problem that is cut short could have lost its answer.
                if (reading.fault().isEmpty()) {
                    List<? extends Puzzle<?, ?>> found =
                            puzzlesIn(reading.orElseThrow().tree(), puzzles.size(), room);
                    room -= found.stream().mapToLong(ProblemFile::bytesCopied).sum();
                    games += found.isEmpty() ? 1 : 0;
                    puzzles.addAll(found);
                }
            } catch (BadInputException unusable) {
                faults.add(reading.source() + ", game " + reading.index() + ": " + unusable.getMessage());
            }
            if (puzzles.size() > MOST_PUZZLES) {
                throw new BadInputException(reading.source() + " holds more than " + MOST_PUZZLES + " puzzles");
            }
        }
        if (puzzles.isEmpty()) {
            throw new BadInputException(
                    games == 0
                            ? faults.get(0)
                            : "the file holds only games, and no problem with a set-up; puzzles can be made from those");
        }
        return new ProblemFile(List.copyOf(puzzles), List.copyOf(faults), games);
    }

    /** The faults, and a sentence for the games. */
    public List<String> warnings() {
        String passedOver = "a record with no set-up is a game, not a problem; " + games + " passed over";
        return Stream.concat(Stream.of(passedOver).limit(games == 0 ? 0 : 1), faults.stream())
                .toList();
    }

    private static <B extends Board, M extends Move> List<Puzzle<B, M>> puzzlesIn(
            GameTree<B, M> tree, int before, long room) {
        Optional<Puzzle<B, M>> stored = Puzzle.storedIn(tree);
        if (stored.isPresent()) {
            return List.of(stored.get());
        }
        if (isHandicapGame(tree)) {
            return List.of();
        }
        List<Puzzle<B, M>> puzzles = new ArrayList<>();
        long copied = 0;
        Deque<Node<B, M>> waiting = new ArrayDeque<>(List.of(tree.root()));
        while (!waiting.isEmpty() && puzzles.size() <= MOST_PUZZLES) {
            Node<B, M> node = waiting.pop();
            List<Node<B, M>> diagrams = node.children().stream()
                    .filter(child -> child.step() instanceof Step.SetUp || child.step() instanceof Step.Remark)
                    .toList();
            boolean isStart =
                    diagrams.isEmpty() || diagrams.size() < node.children().size();
            if (isStart
                    && node.outcome().isEmpty()
                    && node.path().stream().anyMatch(past -> past.step() instanceof Step.SetUp)) {
                Puzzle<B, M> puzzle = problemAt(node, title(tree, before + puzzles.size() + 1));
                puzzles.add(puzzle);
                copied += bytesCopied(puzzle);
                if (copied > room) {
                    throw new BadInputException("its problems have too much before them; split the file");
                }
            } else if (!isStart) {
                for (int index = diagrams.size() - 1; index >= 0; index--) {
                    waiting.push(diagrams.get(index));
                }
            }
        }
        return puzzles;
    }

    /** One side's pieces alone are set up, and a whole game follows. */
    private static <B extends Board, M extends Move> boolean isHandicapGame(GameTree<B, M> tree) {
        Node<B, M> end = tree.root().lineEnd();
        return end.ply() > LONGEST_ONE_SIDED_PROBLEM
                && end.path().stream()
                                .filter(node -> node.ply() == 0)
                                .flatMap(node -> tree.game().view(node.board()).places().stream())
                                .flatMap(place -> place.stack().stream())
                                .map(Piece::side)
                                .distinct()
                                .count()
                        == 1;
    }

    /** Many files leave the turn to the first move. If that is the only one and is called bad, the problem is to refute it. */
    private static <B extends Board, M extends Move> Puzzle<B, M> problemAt(Node<B, M> diagram, String title) {
        Optional<Node<B, M>> first = diagram.children().stream()
                .filter(child -> child.step() instanceof Step.Play)
                .findFirst();
        Side mover = first.map(move -> ((Step.Play<M>) move.step()).side())
                .orElse(diagram.board().toMove());
        boolean setsATrap = first.filter(move -> !move.children().isEmpty()
                        && move.board().toMove() != mover
                        && diagram.children().size() == 1)
                .flatMap(MoveSigns::of)
                .filter(sign -> sign.matches("\\?+"))
                .isPresent();
        Node<B, M> node = setsATrap ? first.orElseThrow() : diagram;
        String introduction = node.path().stream()
                .map(past -> past.notes().comment())
                .filter(comment -> !comment.isBlank())
                .collect(Collectors.joining("\n"));
        Puzzle<B, M> puzzle = Puzzle.at(
                setsATrap ? node : Analyst.turnOf(mover, node),
                Puzzle.Kind.PROBLEM,
                title,
                node.notes().withComment(introduction));
        ProblemAnswer.copy(node, puzzle);
        return puzzle;
    }

    private static long bytesCopied(Puzzle<?, ?> puzzle) {
        return (long) NODE_BYTES * puzzle.start().path().size()
                + puzzle.start().notes().comment().length();
    }

    private static String title(GameTree<?, ?> tree, int number) {
        return Stream.concat(
                        tree.root().notes().properties().getOrDefault("sgf:GN", List.of()).stream(),
                        Stream.ofNullable(tree.tags().get("event")))
                .map(name -> PlainText.line(name).strip())
                .filter(name -> name.length() > 1)
                .findFirst()
                .orElse("Problem " + number);
    }
}
