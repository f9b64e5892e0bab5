package dev.plyboard.cli.explain;

import dev.plyboard.api.BadInputException;
import dev.plyboard.cli.console.Columns;
import dev.plyboard.cli.report.RuleReference;
import dev.plyboard.engine.explain.Explanation;
import dev.plyboard.engine.explain.Explanation.Step;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.textbook.CheckedMove;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Tells an explanation in the terminal. A method's whole source is shown once, and after that just its line. */
public final class Walkthrough {
    private static final int DEEPEST_INDENT = 8;
    private static final Pattern DETAIL = Pattern.compile("(?i)\\s(?:all|step\\s{1,9}(\\d{1,9}))$");

    private final Explanation explanation;
    private final Consumer<String> say;
    private final Consumer<Scene> draw;
    private final Set<String> listed = new HashSet<>();

    public Walkthrough(Explanation explanation, Consumer<String> say, Consumer<Scene> draw) {
        this.explanation = explanation;
        this.say = say;
        this.draw = draw;
    }

    /** The move in what follows {@code why} at a prompt, which may end in {@code step N} or {@code all}. */
    public static String moveIn(String question) {
        return DETAIL.matcher(question.strip()).replaceFirst("").strip();
    }

    /** The answer to that question. */
    public void answer(String question) {
        Matcher detail = DETAIL.matcher(question.strip());
        if (!detail.find()) {
            outline();
            say.accept("For a step's board and code, type 'why "
                    + explanation.verdict().text() + " step N'; or 'all' for 'step N'.");
        } else if (detail.group(1) != null) {
            step(Integer.parseInt(detail.group(1)));
        } else {
            IntStream.rangeClosed(1, explanation.steps().size()).forEach(this::step);
        }
    }

    /** Every sentence, indented as the rules recurse, under the name of its method; then the last board. */
    void outline() {
        String method = "";
        for (int number = 1; number <= explanation.steps().size(); number++) {
            Step step = step(explanation, number);
            String speaking = step.code().map(Excerpt::method).orElse(method);
            if (!speaking.equals(method)) {
                say.accept("In " + speaking + ":");
            }
            method = speaking;
            String indent = "  ".repeat(Math.min(step.depth(), DEEPEST_INDENT));
            say.accept(String.format(Locale.ROOT, "%4d. %s%s", number, indent, step.sentence()));
        }
        draw.accept(explanation.last().scene());
        nameTheRule();
    }

    /** One step in full, counted from 1. */
    void step(int number) {
        Step step = step(explanation, number);
        String depth = step.depth() == 0 ? "" : ", at depth " + step.depth();
        say.accept("\nStep " + number + " of " + explanation.steps().size() + depth);
        PlainText.wrap(step.sentence(), Columns.SCREEN).forEach(say);
        draw.accept(step.scene());
        step.code().ifPresent(code -> {
            say.accept("\nIn " + code.place());
            SourceListing.of(code, listed.add(code.file() + code.firstLine())).forEach(say);
        });
        if (number == explanation.steps().size()) {
            nameTheRule();
        }
    }

    private void nameTheRule() {
        CheckedMove<?, ?> verdict = explanation.verdict();
        verdict.violation()
                .ifPresent(broken ->
                        say.accept(RuleReference.to(broken, verdict.before().game())));
    }

    static Step step(Explanation explanation, int number) {
        if (number < 1 || number > explanation.steps().size()) {
            throw new BadInputException("the steps of this move run from 1 to "
                    + explanation.steps().size() + ", not " + number);
        }
        return explanation.steps().get(number - 1);
    }
}
