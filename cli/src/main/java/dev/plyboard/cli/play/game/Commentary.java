package dev.plyboard.cli.play.game;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.prompt.MoveChooser;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.cli.report.RuleReference;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.scene.TurnedView;
import dev.plyboard.engine.table.Agreement;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/**
 * Tells how the game at a table stands, in the names and notation of the theme.
 *
 * @param node the table's position as the viewer knows it. All that is told comes from this
 * @param flipped whether the viewer has turned the board round
 */
public record Commentary<B extends Board, M extends Move>(
        Table<B, M> table, Node<B, M> node, Presentation<B, M> theme, GameOutput output, boolean flipped) {
    public Narrator<B, M> narrator() {
        return new Narrator<>(theme);
    }

    public void introduce() {
        Map<String, String> tags = node.tree().tags();
        Narrator<B, M> own = new Narrator<>(table.game());
        List<String> facts = new ArrayList<>();
        for (Side side : own.sides()) {
            Optional.ofNullable(tags.get(own.id(side)))
                    .ifPresent(name -> facts.add(narrator().name(side) + ": " + name));
        }
        Optional.ofNullable(tags.get(GameTree.DATE)).ifPresent(facts::add);
        Optional.ofNullable(tags.get(GameTree.RESULT)).ifPresent(result -> facts.add("result " + result));
        output.say(
                Style.STRONG,
                table.game().title() + " (" + table.game().settings().variant() + ")");
        if (!facts.isEmpty()) {
            output.say(String.join(", ", facts).replace('\n', ' '));
        }
        output.say(Style.QUIET, "Type a move, or 'help'.");
    }

    /** The board, how it came about, and the result or the count if there is one. */
    public void show() {
        show(latestSteps(step -> !step.isRoll()));
    }

    /** The same for a seat that has just been handed the device, with all that has happened since its own last move. */
    void showTo(int seat) {
        show(latestSteps(step -> !step.isRoll() && step.parent().orElseThrow().seatToMove() == seat));
    }

    private void show(List<Node<B, M>> steps) {
        output.turnPage();
        output.report(() -> report(steps));
        output.draw(picture());
        steps.forEach(step -> output.say(step(step) + (step.equals(node) ? ahead() : "")));
        if (steps.isEmpty() && !node.children().isEmpty()) {
            output.say("The start" + ahead());
        }
        if (!node.notes().comment().isBlank()) {
            output.say("Comment: " + node.notes().comment().strip());
        }
        if (output.isInPlace()) {
            return;
        } else if (proposal().isPresent()) {
            output.say(Style.STRONG, standing().orElseThrow());
            output.say("Type a cell to turn its group dead or alive, 'agree', or 'resume' to play on.");
        } else {
            conclude();
        }
    }

    /** The count that is proposed, or the result. */
    public Optional<String> standing() {
        return proposal()
                .map(open -> "Proposed count: " + narrator().margin(open.outcome()))
                .or(() -> outcome().map(narrator()::announce));
    }

    /** The board as it is shown, with the count if there is one. */
    public Scene picture() {
        return turned(proposal().map(count -> Scene.of(count.view(), theme)).orElseGet(this::scene));
    }

    /** Only the full screen numbers in pairs. The dialogue's numbers are those of its reports, which scripts rely on. */
    public MoveNumbers numbers() {
        return MoveNumbers.of(node, output.isInPlace() && theme.numbersInPairs());
    }

    /** Makes the result the last line, if the game has one. A count that is still open stands as proposed. */
    public void conclude() {
        Optional<String> result = outcome().map(narrator()::announce);
        if (result.isPresent() && !output.hasJustSaid(result.get())) {
            proposal()
                    .filter(open -> node.endsByCount())
                    .ifPresent(open -> output.say("The count was not agreed. As it stands:"));
            output.say(Style.STRONG, result.get());
        }
    }

    void tell(Agreement.Objection objection) {
        List<String> names = PositionReport.names(node, objection.dead());
        output.say(seat(objection.seat()) + " sees it otherwise. Dead: "
                + (names.isEmpty() ? "none" : String.join(" ", names))
                + "\nChange the count, 'resume' to play it out, or 'agree' again.");
    }

    /** Explains a refused move, on the board too if there is something to mark. */
    void refuse(String typed, Violation violation, String advice) {
        output.report(() -> PositionReport.refused(node, typed, violation));
        Scene scene = scene();
        if (!violation.cells().isEmpty() && scene.view().surface() != View.Surface.TEXT) {
            draw(scene.withMark(Mark.FAULT, violation.cells()));
        }
        String why = narrator().message(node.board(), violation);
        output.say(Style.BAD, "Refused: " + why + " [" + violation.rule() + "]" + advice);
        if (advice.isEmpty()) {
            output.say(Style.QUIET, RuleReference.to(violation, node.game()));
        }
    }

    /** Lists the moves that a text could mean. For a script that reads reports, the text is still a refused move. */
    void offer(MoveChooser chooser, Violation violation) {
        output.report(() -> PositionReport.refused(node, chooser.typed(), violation));
        output.say(chooser.list());
    }

    void draw(Scene scene) {
        output.draw(turned(scene));
    }

    /** A scene is turned round for a lone person who sits opposite the side that the game puts at the bottom. */
    public Scene turned(Scene scene) {
        List<Side> people =
                table.seatsOf(Seat.Kind.PERSON).stream().map(node::sideOf).toList();
        boolean opposite = theme.sides().size() == 2
                && theme.bottom()
                        .filter(bottom -> people.equals(List.of(bottom.opponent())))
                        .isPresent();
        return opposite != flipped ? TurnedView.of(scene) : scene;
    }

    Scene scene() {
        return Scene.of(node, theme);
    }

    public String write(M move) {
        return theme.notation().write(node.board(), move);
    }

    /** A seat by its side's name, with its number where the two have come apart. */
    public String seat(int seat) {
        Side side = node.sideOf(seat);
        return narrator().name(side) + (side.index() == seat ? "" : " (player " + (seat + 1) + ")");
    }

    /** "Black to move". In an opening such as Swap2, a seat may move for the other side. */
    String turn() {
        Side side = node.board().toMove();
        int seat = node.seatToMove();
        boolean usual = side.index() == seat && node.sideOf(seat) == side;
        return narrator().name(side)
                + (usual ? "" : " (player " + (seat + 1) + ")")
                + (node.isChanceTurn() ? " to roll" : " to move");
    }

    /** "Move 12: Black h8", "Move 13: White rolls 31", or an event in words. */
    String step(Node<B, M> node) {
        Step<M> step = node.step();
        int number = numbers().of(node);
        if (step instanceof Step.Play<M> play) {
            return "Move " + number + ": " + narrator().name(play.side()) + (node.isRoll() ? " rolls " : " ")
                    + node.moveText(theme.notation()).orElseThrow();
        } else if (step instanceof Step.SetUp) {
            return "Set-up after move " + number;
        } else if (step.loser().isPresent() && !node.isOver()) {
            return narrator().name(step.loser().get()) + " is out after move " + number + ", and the others play on";
        } else if (step instanceof Step.Resumption) {
            return "Play resumes after move " + number;
        }
        return (step instanceof Step.Remark ? "A note" : "The end") + " after move " + number;
    }

    private Optional<Proposal> proposal() {
        return table.agreement().map(Agreement::proposal);
    }

    /** The steps that led here, from the latest that can be the first. */
    private List<Node<B, M>> latestSteps(Predicate<Node<B, M>> isFirst) {
        Deque<Node<B, M>> steps = new ArrayDeque<>();
        for (Node<B, M> step = node;
                step.parent().isPresent();
                step = step.parent().get()) {
            steps.push(step);
            if (isFirst.test(step)) {
                break;
            }
        }
        return List.copyOf(steps);
    }

    private String ahead() {
        int lines = node.children().size();
        int last = numbers().of(node.lineEnd());
        String variations = lines > 1 ? "; " + lines + " variations" : "";
        return lines == 0 ? "" : " (the line goes on to move " + last + variations + ")";
    }

    private Optional<Outcome> outcome() {
        return proposal()
                .filter(open -> node.endsByCount())
                .map(Proposal::outcome)
                .or(node::result);
    }

    private Fields report(List<Node<B, M>> steps) {
        Fields report =
                PositionReport.of(node).put("move", node.moveText(table.game().notation()));
        outcome().ifPresent(ended -> report.putAll(PositionReport.ending(new Narrator<>(table.game()), ended)));
        proposal().ifPresent(open -> report.put("dead", PositionReport.names(node, open.dead())));
        List<Node<B, M>> moves =
                steps.stream().filter(step -> step.step() instanceof Step.Play).toList();
        return report.put("over", node.isOver()).putEach("latest", moves, this::fields);
    }

    private Fields fields(Node<B, M> move) {
        return new Fields()
                .put("ply", move.ply())
                .put("side", new Narrator<>(table.game()).id(((Step.Play<M>) move.step()).side()))
                .put("move", move.moveText(table.game().notation()))
                .put("roll", move.isRoll());
    }
}
