package dev.plyboard.engine.explain;

import static org.assertj.core.api.Assertions.assertThat;

import dev.plyboard.api.Game;
import dev.plyboard.engine.catalogue.Choice;
import dev.plyboard.engine.source.Excerpt;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.PositionText;
import java.util.List;

/** Explanations for the tests of a game's trace. */
public final class Explanations {
    private Explanations() {}

    /** How the last of some moves is decided, from a position or from "start". */
    public static Explanation explain(Game<?, ?> game, String position, String moves) {
        Node<?, ?> node = position.equals("start")
                ? new GameTree<>(game).root()
                : PositionText.read(game, Choice.of(game.settings()), position)
                        .root()
                        .lineEnd();
        List<String> all = List.of(moves.split(" "));
        for (String move : all.subList(0, all.size() - 1)) {
            node = node.play(move);
        }
        return Explanation.of(node, all.get(all.size() - 1));
    }

    /** The games name the line of each step by some of its code, which a change to the rules could lose. */
    public static void assertEachStepPointsIntoARule(Explanation explanation) {
        List<Explanation.Step> steps = explanation.steps();
        assertThat(steps.subList(0, steps.size() - 1)).isNotEmpty().allSatisfy(step -> {
            Excerpt code = step.code().orElseThrow();
            assertThat(code.method()).doesNotStartWith("Traced");
            assertThat(code.lines().get(code.line() - code.firstLine())).startsWith("    ");
        });
    }
}
