package dev.plyboard.engine.comparison;

import dev.plyboard.api.Board;
import dev.plyboard.api.Violation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BinaryOperator;
import java.util.function.Consumer;
import java.util.stream.Stream;

/**
 * Has an implementation follow the model's games, and keeps a verdict on each rule: the five that any game may have, and
 * one for each id with which the model refuses moves. A game is followed past a difference for as long as the boards
 * agree, so that one mistake costs one rule.
 */
public final class Lockstep {
    public static final String LEGAL_MOVES = "legal-moves";
    public static final String PLAY = "play";
    public static final String TURN = "turn";
    public static final String OUTCOME = "outcome";
    public static final String SECRETS = "secrets";

    /** The engine gives these by itself, so they name no rule of the game. */
    private static final Set<String> GENERAL =
            Set.of("illegal", "incomplete", Violation.OFF_BOARD, "no-roll", "impossible-roll");

    private static final int LONGEST_MOVE = 500;

    private final Implementation tested;
    private final Optional<LocalGame<?, ?>> model;
    private final boolean viewsAgree;
    private final Set<String> rules = new LinkedHashSet<>();
    private final Set<String> met = new HashSet<>();
    private final Map<String, Difference> shortest = new HashMap<>();
    private int positions;
    private int rightPositions;

    /**
     * How an implementation did on one rule.
     *
     * @param met whether it came as far as a position that puts the rule to the test
     */
    public record RuleVerdict(String rule, boolean met, Optional<Difference> difference) {
        public boolean passed() {
            return met && difference.isEmpty();
        }
    }

    /**
     * A comparison with no games yet.
     *
     * @param model if it is at hand, it names the rule that any wrongly allowed move breaks
     * @param viewsAgree whether the two draw a board alike, so that what is on the cells can be compared
     */
    public Lockstep(Implementation tested, Optional<LocalGame<?, ?>> model, boolean viewsAgree) {
        this.tested = tested;
        this.model = model;
        this.viewsAgree = viewsAgree;
    }

    /** The rules that some games put to the test. */
    public static List<String> rulesIn(List<ModelGame> games) {
        List<ModelGame.Expected> all =
                games.stream().flatMap(game -> game.positions().stream()).toList();
        Set<String> rules = new LinkedHashSet<>(List.of(LEGAL_MOVES));
        all.stream()
                .flatMap(position -> position.refused().values().stream())
                .filter(rule -> !GENERAL.contains(rule))
                .sorted()
                .forEach(rules::add);
        rules.add(PLAY);
        if (games.stream()
                .anyMatch(game -> game.positions().stream()
                        .skip(1)
                        .anyMatch(position -> !position.snapshot().hasEnded()))) {
            rules.add(TURN);
        }
        if (all.stream().anyMatch(position -> position.snapshot().hasEnded())) {
            rules.add(OUTCOME);
        }
        if (all.stream().anyMatch(position -> !position.snapshot().seen().isEmpty())) {
            rules.add(SECRETS);
        }
        return List.copyOf(rules);
    }

    public void follow(List<ModelGame> games) {
        follow(games, rulesIn(games));
    }

    /** Follows games for these rules alone. To allow a move that breaks any other counts against the legal moves. */
    public void follow(List<ModelGame> games, List<String> marked) {
        rules.addAll(marked);
        for (ModelGame game : games) {
            boolean inStep = true;
            for (int ply = 0; inStep && ply < game.positions().size(); ply++) {
                List<Difference> differences = new ArrayList<>();
                inStep = compare(game.line().upTo(ply), game.positions().get(ply), game.askedAt(ply), differences::add);
                differences.forEach(
                        found -> shortest.merge(found.rule(), found, BinaryOperator.minBy(Difference.SHORTEST_FIRST)));
                rightPositions += differences.isEmpty() ? 1 : 0;
            }
            positions += game.positions().size();
        }
    }

    public List<RuleVerdict> verdicts() {
        return Stream.concat(rules.stream(), shortest.keySet().stream().sorted())
                .distinct()
                .map(rule -> new RuleVerdict(rule, met.contains(rule), Optional.ofNullable(shortest.get(rule))))
                .toList();
    }

    /** The difference with the shortest line among the games that were followed. */
    public Optional<Difference> first() {
        return verdicts().stream()
                .flatMap(verdict -> verdict.difference().stream())
                .min(Difference.SHORTEST_FIRST);
    }

    /** How many positions the model's games have. */
    public int positions() {
        return positions;
    }

    /** In how many of those the implementation was found to agree. */
    public int rightPositions() {
        return rightPositions;
    }

    /** A difference at the end of any line of the model's. This changes no verdict. */
    Optional<Difference> differenceAt(MoveLine line, Snapshot expected) {
        Lockstep apart = new Lockstep(tested, model, viewsAgree);
        apart.rules.addAll(rules);
        List<Difference> differences = new ArrayList<>();
        apart.compare(line, new ModelGame.Expected(expected, Map.of()), List.of(), differences::add);
        return differences.stream().findFirst();
    }

    /** Tells the differences in one position, and says whether the game can be followed further. */
    private boolean compare(
            MoveLine line, ModelGame.Expected expected, List<String> asked, Consumer<Difference> report) {
        Snapshot wanted = expected.snapshot();
        Snapshot found = tested.at(line, asked);
        PositionComparison here =
                new PositionComparison(line, found, wanted, asked, move -> ruleAgainst(move, line, expected));
        boolean moved = !line.moves().isEmpty();
        if (!judge(PLAY, moved, here.ofBoard(viewsAgree), report)) {
            return false;
        }
        judge(OUTCOME, wanted.hasEnded(), here.ofOutcome(), report);
        if (wanted.hasEnded() || found.hasEnded()) {
            return true;
        } else if (!judge(TURN, moved, here.ofTurn(), report)) {
            return false;
        }
        judge(SECRETS, moved, here.ofSecrets(), report);
        here.ofIllegalMoves().forEach(report);
        // An implementation that allows nothing has not thereby got a prohibition right.
        if (judge(LEGAL_MOVES, true, here.ofLegalMoves(), report)) {
            met.addAll(expected.refused().values());
        }
        return asked.stream().filter(wanted.legal()::containsKey).allMatch(found.legal()::containsKey);
    }

    private boolean judge(String rule, boolean isTest, Optional<Difference> difference, Consumer<Difference> report) {
        if (isTest) {
            met.add(rule);
        }
        difference.ifPresent(report);
        return difference.isEmpty();
    }

    private String ruleAgainst(String move, MoveLine line, ModelGame.Expected expected) {
        return Optional.ofNullable(expected.refused().get(move))
                .or(() -> model.flatMap(game -> refusal(game, line, move)))
                .filter(rules::contains)
                .orElse(LEGAL_MOVES);
    }

    private static <B extends Board> Optional<String> refusal(LocalGame<B, ?> game, MoveLine line, String move) {
        B board = game.boardAt(line);
        try {
            return move.length() > LONGEST_MOVE ? Optional.empty() : game.refusal(board, move);
        } catch (RuntimeException | StackOverflowError unforeseen) {
            // The text is the other implementation's, and may be one that the model's notation chokes on.
            return Optional.empty();
        }
    }
}
