package dev.plyboard.cli.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Outcome;
import dev.plyboard.api.Presentation;
import dev.plyboard.api.Side;
import dev.plyboard.api.Violation;
import dev.plyboard.api.capability.Scoring.Proposal;
import dev.plyboard.api.view.Mark;
import dev.plyboard.api.view.View;
import dev.plyboard.cli.board.TurnedView;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.prompt.MoveChooser;
import dev.plyboard.cli.report.PositionReport;
import dev.plyboard.engine.scene.Scene;
import dev.plyboard.engine.table.Agreement;
import dev.plyboard.engine.table.Seat;
import dev.plyboard.engine.table.Table;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.tree.GameTree;
import dev.plyboard.engine.tree.Node;
import dev.plyboard.engine.tree.Step;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Tells how the game at a table stands, in the names and notation of the theme. */
record Commentary<B extends Board, M extends Move>(Table<B, M> table, Presentation<B, M> theme, PlayOutput output) {
    Narrator<B, M> narrator() {
        return new Narrator<>(theme);
    }

    void introduce() {
        Map<String, String> tags = table.current().tree().tags();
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
    void show() {
        Node<B, M> node = table.current();
        Optional<Proposal> proposal = proposal();
        output.report(this::report);
        draw(proposal.map(count -> Scene.of(count.view(), theme)).orElseGet(this::scene));
        if (node.parent().isPresent()) {
            output.say(step(node) + ahead(node));
        } else if (!node.children().isEmpty()) {
            output.say("The start" + ahead(node));
        }
        if (!node.notes().comment().isBlank()) {
            output.say("Comment: " + node.notes().comment().strip());
        }
        if (proposal.isPresent()) {
            output.say(
                    Style.STRONG,
                    "Proposed count: " + narrator().margin(proposal.get().outcome()));
            output.say("Type a cell to turn its group dead or alive, 'agree', or 'resume' to play on.");
        } else {
            conclude();
        }
    }

    /** Makes the result the last line, if the game has one. A count that is still open stands as proposed. */
    void conclude() {
        Optional<String> result = outcome().map(narrator()::announce);
        if (result.isPresent() && !output.hasJustSaid(result.get())) {
            proposal()
                    .filter(open -> table.current().endsByCount())
                    .ifPresent(open -> output.say("The count was not agreed. As it stands:"));
            output.say(Style.STRONG, result.get());
        }
    }

    void tell(Agreement.Objection objection) {
        List<String> names = PositionReport.names(table.current(), objection.dead());
        output.say(seat(objection.seat()) + " sees it otherwise. Dead: "
                + (names.isEmpty() ? "none" : String.join(" ", names))
                + "\nChange the count, 'resume' to play it out, or 'agree' again.");
    }

    /** Explains a refused move, on the board too if there is something to mark. */
    void refuse(String typed, Violation violation, String advice) {
        Node<B, M> node = table.current();
        output.report(() -> PositionReport.refused(node, typed, violation));
        Scene scene = scene();
        if (!violation.cells().isEmpty() && scene.view().surface() != View.Surface.TEXT) {
            draw(scene.withMark(Mark.FAULT, violation.cells()));
        }
        String why = narrator().message(node.board(), violation);
        output.say(Style.BAD, "Refused: " + why + " [" + violation.rule() + "]" + advice);
    }

    /** Lists the moves that a text could mean. For a script that reads reports, the text is still a refused move. */
    void offer(MoveChooser chooser, Violation violation) {
        output.report(() -> PositionReport.refused(table.current(), chooser.typed(), violation));
        output.say(chooser.list());
    }

    /** Draws a scene, turned round for a lone person who sits opposite the side that the game puts at the bottom. */
    void draw(Scene scene) {
        List<Side> people = table.seatsOf(Seat.Kind.PERSON).stream()
                .map(table.current()::sideOf)
                .toList();
        boolean opposite = theme.sides().size() == 2
                && theme.bottom()
                        .filter(bottom -> people.equals(List.of(bottom.opponent())))
                        .isPresent();
        output.draw(opposite ? TurnedView.of(scene) : scene);
    }

    Scene scene() {
        return Scene.of(table.current(), theme);
    }

    String write(M move) {
        return theme.notation().write(table.current().board(), move);
    }

    /** A seat by its side's name, with its number where the two have come apart. */
    String seat(int seat) {
        Side side = table.current().sideOf(seat);
        return narrator().name(side) + (side.index() == seat ? "" : " (player " + (seat + 1) + ")");
    }

    /** "Black to move". In an opening such as Swap2, a seat may move for the other side. */
    String turn() {
        Side side = table.current().board().toMove();
        int seat = table.current().seatToMove();
        boolean usual = side.index() == seat && table.current().sideOf(seat) == side;
        return narrator().name(side) + (usual ? "" : " (player " + (seat + 1) + ")") + " to move";
    }

    /** "Move 12: Black h8", or an event in words. */
    String step(Node<B, M> node) {
        Step<M> step = node.step();
        if (step instanceof Step.Play<M> play) {
            return "Move " + node.ply() + ": " + narrator().name(play.side()) + " "
                    + node.moveText(theme.notation()).orElseThrow();
        } else if (step instanceof Step.SetUp) {
            return "Set-up after move " + node.ply();
        } else if (step.loser().isPresent() && !node.isOver()) {
            return narrator().name(step.loser().get()) + " is out after move " + node.ply()
                    + ", and the others play on";
        } else if (step instanceof Step.Resumption) {
            return "Play resumes after move " + node.ply();
        }
        return (step instanceof Step.Remark ? "A note" : "The end") + " after move " + node.ply();
    }

    private Optional<Proposal> proposal() {
        return table.agreement().map(Agreement::proposal);
    }

    private String ahead(Node<B, M> node) {
        int lines = node.children().size();
        int last = node.lineEnd().ply();
        String variations = lines > 1 ? "; " + lines + " variations" : "";
        return lines == 0 ? "" : " (the line goes on to move " + last + variations + ")";
    }

    private Optional<Outcome> outcome() {
        Node<B, M> node = table.current();
        return proposal()
                .filter(open -> node.endsByCount())
                .map(Proposal::outcome)
                .or(node::result);
    }

    private Fields report() {
        Node<B, M> node = table.current();
        Fields report =
                PositionReport.of(node).put("move", node.moveText(table.game().notation()));
        outcome().ifPresent(ended -> report.putAll(PositionReport.ending(new Narrator<>(table.game()), ended)));
        proposal().ifPresent(open -> report.put("dead", PositionReport.names(node, open.dead())));
        return report.put("over", node.isOver());
    }
}
