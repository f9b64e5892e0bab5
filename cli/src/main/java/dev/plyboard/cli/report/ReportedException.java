package dev.plyboard.cli.report;

import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.api.Violation;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Fields;
import dev.plyboard.engine.record.Reading;
import dev.plyboard.engine.record.format.Fault;
import dev.plyboard.engine.text.Narrator;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.Node;

/** Ends a command with a message on standard error and, under {@code --json}, a report on standard output. */
public final class ReportedException extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final transient Fields report;
    private final int exitCode;

    public ReportedException(String message, Fields report, int exitCode) {
        super(message);
        this.report = report;
        this.exitCode = exitCode;
    }

    /** A typed move was refused at this node. */
    public static <B extends Board, M extends Move> ReportedException illegal(
            Node<B, M> before, String move, Violation violation) {
        String why = new Narrator<>(before.game()).message(before.board(), violation);
        return new ReportedException(
                "move " + (before.ply() + 1) + ", " + PlainText.excerpt(move) + ", is refused: " + why + " ["
                        + violation.rule() + "]\n" + RuleReference.to(violation, before.game()),
                PositionReport.refused(before, move, violation).put("legal", PositionReport.legal(before)),
                Exit.FAILED);
    }

    /** A record breaks a rule, or cannot be read. */
    public static ReportedException faulty(Reading reading) {
        Fault fault = reading.fault().orElseThrow();
        Fields report = fault.illegal()
                ? PositionReport.illegal(reading.orElseThrow().end(), PositionReport.error(fault))
                : PositionReport.unreadable(PositionReport.error(fault));
        return new ReportedException(
                reading.problem().orElseThrow(), report, fault.illegal() ? Exit.FAILED : Exit.BAD_INPUT);
    }

    public Fields report() {
        return report;
    }

    public int exitCode() {
        return exitCode;
    }
}
