package dev.plyboard.engine.comparison;

import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * An implementation's snapshot of one position, held against the model's.
 *
 * @param asked the moves that its {@code check} was asked about
 * @param ruleOf the rule under which the model refuses a move
 */
record PositionComparison(
        MoveLine line, Snapshot found, Snapshot wanted, Collection<String> asked, UnaryOperator<String> ruleOf) {
    private static final int MOST_NAMED = 6;

    /** By how many characters a wrong answer that is shown may be longer than the right one. */
    private static final int MOST_SURPLUS = 300;

    /** How the boards differ. Nothing else can be compared once they do. */
    Optional<Difference> ofBoard(boolean viewsAgree) {
        String question = line.moves().isEmpty() ? "What is on the board?" : "What does the last move do to the board?";
        Optional<Difference> fault = fault(Lockstep.PLAY, question);
        if (fault.isPresent() || !viewsAgree) {
            return fault;
        }
        List<String> cells = Stream.concat(found.cells().keySet().stream(), wanted.cells().keySet().stream())
                .distinct()
                .filter(cell ->
                        !Objects.equals(found.cells().get(cell), wanted.cells().get(cell)))
                .sorted()
                .toList();
        if (!cells.isEmpty()) {
            return Optional.of(difference(Lockstep.PLAY, question, "differs on " + some(cells), "as drawn"));
        }
        return wanted.counters().keySet().stream()
                .sorted()
                .filter(name -> found.counters().containsKey(name))
                .flatMap(name -> unless(
                        Lockstep.PLAY,
                        "What is the figure '" + name + "'?",
                        found.counters().get(name),
                        wanted.counters().get(name))
                        .stream())
                .findFirst();
    }

    Optional<Difference> ofOutcome() {
        // Between rivals the places are the result, and scores may be left out. Alone, the score is all there is.
        boolean scored = wanted.scores().size() == 1
                || !(found.scores().isEmpty() || wanted.scores().isEmpty());
        return unless(Lockstep.OUTCOME, "Is the game over, and how?", found.outcome(), wanted.outcome())
                .or(() -> scored
                        ? unless(Lockstep.OUTCOME, "What are the scores?", scores(found), scores(wanted))
                        : Optional.empty());
    }

    private static String scores(Snapshot snapshot) {
        return snapshot.scores().isEmpty()
                ? "none"
                : snapshot.scores().stream().map(Narrator::number).collect(Collectors.joining(" to "));
    }

    Optional<Difference> ofTurn() {
        return unless(Lockstep.TURN, "Whose turn is it?", found.turn(), wanted.turn());
    }

    Optional<Difference> ofSecrets() {
        int seat = Math.max(
                0, Arrays.mismatch(found.seen().toArray(), wanted.seen().toArray()));
        return unless(
                Lockstep.SECRETS,
                "Who sees what?",
                found.seen().stream().skip(seat).findFirst().orElse("there are no secrets"),
                wanted.seen().stream().skip(seat).findFirst().orElse("there are no secrets"));
    }

    /** The legal moves that the implementation lacks, refuses or weighs otherwise. */
    Optional<Difference> ofLegalMoves() {
        String question = "Which moves are legal?";
        List<String> missing = wanted.legal().keySet().stream()
                .filter(move -> !found.legal().containsKey(move)
                        || (asked.contains(move) && !found.allowed().contains(move)))
                .sorted()
                .toList();
        Optional<Difference> fault = fault(Lockstep.LEGAL_MOVES, question);
        if (fault.isPresent()) {
            return fault;
        } else if (!missing.isEmpty()) {
            String named = some(missing);
            return Optional.of(new Difference(
                    Lockstep.LEGAL_MOVES, line, question, "not " + named, named + " among them", missing, wanted));
        }
        return wanted.legal().keySet().stream()
                .sorted()
                .flatMap(move -> ofWeight(move).stream())
                .findFirst();
    }

    private Optional<Difference> ofWeight(String roll) {
        return unless(Lockstep.LEGAL_MOVES, "How likely is " + roll + "?", weight(found, roll), weight(wanted, roll));
    }

    /** The moves that the implementation allows and the model does not, each under the rule that it breaks. */
    List<Difference> ofIllegalMoves() {
        return Stream.concat(found.legal().keySet().stream(), found.allowed().stream())
                .distinct()
                .sorted()
                .filter(move -> !wanted.legal().containsKey(move))
                .limit(MOST_NAMED)
                .map(move -> {
                    String rule = ruleOf.apply(move);
                    return new Difference(
                            rule,
                            line,
                            "Is " + PlainText.excerpt(move) + " legal?",
                            "yes",
                            rule.equals(Lockstep.LEGAL_MOVES) ? "no" : "no, by the rule '" + rule + "'",
                            List.of(move),
                            wanted);
                })
                .toList();
    }

    private static String weight(Snapshot snapshot, String move) {
        int weight = snapshot.legal().getOrDefault(move, 0);
        return weight == 0 ? "it is no roll, but a choice" : "it weighs " + weight;
    }

    private Optional<Difference> unless(String rule, String question, @Nullable String its, @Nullable String right) {
        return fault(rule, question)
                .or(() -> Objects.equals(its, right)
                        ? Optional.empty()
                        : Optional.of(difference(rule, question, String.valueOf(its), String.valueOf(right))));
    }

    private Optional<Difference> fault(String rule, String question) {
        return Optional.ofNullable(found.faults().get(rule))
                .map(fault -> difference(rule, question, fault, "an answer"));
    }

    private Difference difference(String rule, String question, String its, String right) {
        return new Difference(
                rule, line, question, PlainText.cut(its, right.length() + MOST_SURPLUS), right, List.of(), wanted);
    }

    private static String some(List<String> names) {
        return names.stream().limit(MOST_NAMED).map(PlainText::excerpt).collect(Collectors.joining(" "))
                + (names.size() > MOST_NAMED ? " and " + (names.size() - MOST_NAMED) + " more" : "");
    }
}
