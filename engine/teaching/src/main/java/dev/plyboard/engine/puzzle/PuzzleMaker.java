package dev.plyboard.engine.puzzle;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Game;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Side;
import dev.plyboard.api.capability.Scoring;
import dev.plyboard.engine.player.Analysis;
import dev.plyboard.engine.player.Analysis.Candidate;
import dev.plyboard.engine.record.MoveSigns;
import dev.plyboard.engine.review.Analyst;
import dev.plyboard.engine.review.AnalystPool;
import dev.plyboard.engine.review.ReviewNotes;
import dev.plyboard.engine.review.Verdict;
import dev.plyboard.engine.search.Budget;
import dev.plyboard.engine.search.Proof;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Notes;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds and checks the answers of puzzles, and judges the tries that an answer did not foresee. */
public record PuzzleMaker<B extends Board, M extends Move>(AnalystPool<B, M> pool) {
    /** The effort of a first look, unless the player has limits of its own. A check gets several times that. */
    private static final long QUICK_MILLIS = 100;

    private static final int CHECK = 3;
    private static final int CANDIDATES = 5;

    /** More good moves than this must be outnumbered by bad ones, or there is nothing to find. */
    private static final int MOST_WINNERS = 3;

    private static final int LONGEST_WIN = 12;
    private static final int TRIES_AT_A_WIN = 4;

    /** What to say to a try: whether it will do, and else how play would go on. */
    record Ruling<M extends Move>(boolean accepted, List<M> line) {}

    /** A puzzle with its answer: the same if it has one, and none if no fair answer is found. */
    public Optional<Puzzle<B, M>> complete(Puzzle<B, M> draft) {
        Node<B, M> start = draft.start();
        if (draft.hasAnswer()) {
            return Optional.of(draft);
        } else if (start.isChanceTurn()
                || start.legalMoves().size() < 2
                || start.game().sides().size() == 1
                || isBeyondSearch(draft.kind(), start.game())) {
            return Optional.empty();
        }
        Analysis<M> analysis = pool.ask(effort(2 * CHECK), analyst -> analyst.analyse(start, 1));
        boolean isWin = Analyst.isDuel(start.game()) && provesWin(analysis);
        if (!isWin && draft.kind() == Puzzle.Kind.WIN) {
            return Optional.empty();
        }
        Notes notes = draft.kind() == Puzzle.Kind.PROBLEM
                ? start.notes()
                        .withComment(
                                (start.notes().comment() + "\nThe file gives no answer, so the computer's is used.")
                                        .strip())
                : start.notes();
        Puzzle<B, M> puzzle = Puzzle.at(start, isWin ? Puzzle.Kind.WIN : Puzzle.Kind.BEST, draft.title(), notes);
        List<Candidate<M>> ranking = rank(start, analysis.best());
        double top = isWin
                ? 1
                : ranking.stream().mapToDouble(Candidate::chance).max().orElse(Double.NaN);
        List<M> good = Stream.concat(
                        Stream.of(analysis.best()).filter(unused -> isWin),
                        ranking.stream()
                                .filter(move -> Verdict.of(top - move.chance()) == Verdict.GOOD)
                                .map(Candidate::move))
                .distinct()
                .toList();
        if (!isFair(draft, ranking, top, good)) {
            return Optional.empty();
        }
        good.forEach(move -> MoveSigns.give(puzzle.start().play(move), Puzzle.RIGHT));
        if (isWin) {
            pool.ask(
                    effort(CHECK),
                    analyst -> carryOn(puzzle.start().play(analysis.best()), start.seatToMove(), analyst));
        }
        for (Node<B, M> wrong : start.children()) {
            List<M> line = wrong.lineEnd().path().stream()
                    .filter(node -> node.ply() > start.ply())
                    .flatMap(node -> node.step().asMove().stream())
                    .toList();
            ReviewNotes.addLine(puzzle.start(), start.board().toMove(), line).setNotes(wrong.notes());
        }
        return Optional.of(puzzle);
    }

    /**
     * A puzzle for each time that one of some sides came to have a forced win, on the way to a node.
     *
     * @throws BadInputException if the game has no forced wins
     */
    public List<Puzzle<B, M>> winsBefore(Node<B, M> end, Set<Side> sides) {
        if (!Analyst.isDuel(end.game())) {
            throw new BadInputException("a win is forced only in a game for two, with no luck and no secrets");
        }
        List<Node<B, M>> places = end.path().stream()
                .filter(node -> sides.contains(node.board().toMove())
                        && node.legalMoves().size() > 1)
                .filter(node -> node.equals(end) || node.children().get(0).step() instanceof Step.Play)
                .toList();
        Set<Node<B, M>> proved = ConcurrentHashMap.newKeySet();
        pool.forEach(places, effort(1), (analyst, node) -> {
            if (provesWin(analyst.analyse(node, 1))) {
                proved.add(node);
            }
        });
        List<Puzzle<B, M>> puzzles = new ArrayList<>();
        Map<Side, Integer> tries = new HashMap<>();
        for (Node<B, M> node : places) {
            Side side = node.board().toMove();
            if (!proved.contains(node)) {
                tries.remove(side);
            } else if (tries.merge(side, 1, Integer::sum) <= TRIES_AT_A_WIN) {
                complete(PuzzleDrafts.ofWin(node, end.tree().tags())).ifPresent(puzzle -> {
                    puzzles.add(puzzle);
                    tries.put(side, TRIES_AT_A_WIN);
                });
            }
        }
        return puzzles;
    }

    /** Judges a legal move that the answer lacks, beside one that it has. */
    Ruling<M> rule(Puzzle.Kind kind, Node<B, M> node, M move, M solution) {
        Node<B, M> next = node.aside(move);
        if (kind != Puzzle.Kind.BEST && next.isOver()) {
            return new Ruling<>(
                    next.result().flatMap(Outcome::winner).equals(Optional.of(next.sideOf(node.seatToMove()))),
                    List.of(move));
        } else if (isBeyondSearch(kind, node.game())) {
            return new Ruling<>(false, List.of(move));
        }
        return pool.ask(effort(2 * CHECK), analyst -> {
            Candidate<M> tried = analyst.weigh(node, move).orElse(new Candidate<>(List.of(move), 0, 0));
            double wanted = kind == Puzzle.Kind.BEST
                    ? analyst.weigh(node, solution).map(Candidate::chance).orElse(1.0)
                    : 1;
            boolean isAsGood = kind == Puzzle.Kind.PROBLEM
                    ? tried.chance() == 1
                    : Verdict.of(wanted - tried.chance()) == Verdict.GOOD;
            return new Ruling<>(
                    isAsGood || (kind != Puzzle.Kind.BEST && stillWins(node, tried.line(), analyst)), tried.line());
        });
    }

    /** A search that defends may overlook a long win, which one that attacks proves after the best defence. */
    private boolean stillWins(Node<B, M> node, List<M> line, Analyst<B, M> analyst) {
        Node<B, M> next = node.aside(line.get(0));
        Node<B, M> answered =
                line.size() > 1 && next.seatToMove() != node.seatToMove() ? next.aside(line.get(1)) : next;
        return answered.outcome().isEmpty()
                && answered.seatToMove() == node.seatToMove()
                && provesWin(analyst.analyse(answered, 1));
    }

    /** The likely moves, and those that the draft calls wrong or else some ordinary ones, each weighed alone, the best first. */
    private List<Candidate<M>> rank(Node<B, M> start, M favourite) {
        List<Candidate<M>> likely = pool.ask(effort(CHECK), analyst -> analyst.analyse(start, CANDIDATES))
                .candidates();
        List<M> legal = start.legalMoves();
        Stream<M> others = start.children().isEmpty()
                ? IntStream.range(0, CANDIDATES).mapToObj(part -> legal.get(part * legal.size() / CANDIDATES))
                : wrongMoves(start);
        List<M> moves = Stream.of(Stream.of(favourite), likely.stream().map(Candidate::move), others)
                .flatMap(some -> some)
                .distinct()
                .toList();
        Map<M, Candidate<M>> weighed = new ConcurrentHashMap<>();
        pool.forEach(
                moves,
                effort(CHECK),
                (analyst, move) -> analyst.weigh(start, move).ifPresent(found -> weighed.put(move, found)));
        return moves.stream()
                .flatMap(move -> Stream.ofNullable(weighed.get(move)))
                .sorted(Comparator.<Candidate<M>>comparingDouble(Candidate::chance)
                        .reversed())
                .toList();
    }

    /** A move of the game must prove a mistake once more. With no such move, few may be good, and some must be bad. */
    private boolean isFair(Puzzle<B, M> draft, List<Candidate<M>> ranking, double top, List<M> good) {
        List<M> bad = ranking.stream()
                .filter(move -> top - move.chance() >= Verdict.MISTAKE.leastLoss() && !good.contains(move.move()))
                .map(Candidate::move)
                .toList();
        return draft.start().children().isEmpty()
                ? good.size() <= Math.max(MOST_WINNERS, bad.size()) && !bad.isEmpty()
                : !good.isEmpty() && wrongMoves(draft.start()).allMatch(bad::contains);
    }

    /** Plays a win on against the best defence, for as long as each move of it is proved anew. */
    private Node<B, M> carryOn(Node<B, M> first, int solver, Analyst<B, M> analyst) {
        Node<B, M> node = first;
        for (int moves = 1; moves < LONGEST_WIN && node.outcome().isEmpty(); ) {
            Analysis<M> analysis = analyst.analyse(node, 1);
            if (node.seatToMove() != solver) {
                node = node.play(analysis.best());
            } else if (provesWin(analysis)) {
                node = node.play(analysis.best());
                MoveSigns.give(node, Puzzle.RIGHT);
                moves++;
            } else {
                break;
            }
        }
        return node;
    }

    private Stream<M> wrongMoves(Node<B, M> start) {
        return start.children().stream().flatMap(child -> child.step().asMove().stream());
    }

    private Budget effort(int times) {
        return pool.budget(QUICK_MILLIS, times);
    }

    /** Where nothing is proved, the chance on the whole board says nothing of what a problem's author asks. */
    private static boolean isBeyondSearch(Puzzle.Kind kind, Game<?, ?> game) {
        return kind == Puzzle.Kind.PROBLEM
                && (!Analyst.isDuel(game) || game.capability(Scoring.class).isPresent());
    }

    private static boolean provesWin(Analysis<?> analysis) {
        return analysis.proven().equals(Optional.of(Proof.WIN));
    }
}
