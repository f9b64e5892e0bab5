package dev.plyboard.cli.play;

import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Violation;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Table;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** What each typed line does. */
final class Answers<B extends Board, M extends Move> {
    private final Table<B, M> table;
    private final Commentary<B, M> commentary;
    private final Seats<B, M> seats;
    private final Scribe<B, M> scribe;
    private final Turns<B, M> turns;
    private final Agreement<B, M> agreement;
    private final Pace pace;
    private final Advice<B, M> advice;
    private final Review<B, M> review;

    Answers(Turns<B, M> turns, Agreement<B, M> agreement, Seats<B, M> seats, Scribe<B, M> scribe, Pace pace) {
        this.turns = turns;
        this.agreement = agreement;
        this.seats = seats;
        this.scribe = scribe;
        this.pace = pace;
        table = turns.table();
        commentary = turns.commentary();
        advice = new Advice<>(commentary, commentary.voice());
        review = new Review<>(table, commentary, commentary.voice());
    }

    List<String> completions() {
        return Stream.concat(advice.legalMoves().stream(), Word.spellings().stream())
                .toList();
    }

    Line read(String typed) {
        return Line.of(typed, this::namesMove);
    }

    void obey(Line line) {
        String rest = line.rest();
        if (line.word().isEmpty()) {
            move(rest);
            return;
        }
        switch (line.word().get()) {
            case MOVES -> advice.listMoves();
            case HINT -> advice.hint(seats.adviser());
            case WHY -> advice.why(rest);
            case HELP -> advice.help();
            case HISTORY -> review.listHistory();
            case UNDO -> then(() -> review.undo(seats::isHuman), pace::tookBack);
            case REDO -> then(() -> review.redo(seats::isHuman), pace::tookBack);
            case BACK -> then(() -> review.step(rest, -1), pace::looked);
            case NEXT -> then(() -> review.step(rest, 1), pace::looked);
            case GOTO -> then(() -> review.goTo(rest), pace::looked);
            case RESIGN -> then(() -> turns.resign(typist()), pace::played);
            case RESUME -> then(agreement::resume, pace::played);
            case TOGGLE -> then(() -> agreement.toggle(rest), commentary::show);
            case AGREE -> agree();
            case VARIATION -> variation(rest);
            case COMMENT -> comment(rest);
            case CONTINUE -> pace.carryOn();
            case BOARD -> board();
            case SAVE -> save(TypedPath.of(rest));
            case QUIT -> {}
        }
    }

    void agree() {
        agreement.agree();
        if (table.isOver()) {
            pace.played();
        }
    }

    private void move(String typed) {
        Optional<String> meant = Spelling.nearest(typed.split("\\s")[0], Word.spellings());
        if (table.current().awaitsAgreement() && meant.isEmpty()) {
            then(() -> agreement.toggle(typed), commentary::show);
            return;
        }
        try {
            turns.play(table.current().read(typed, commentary.theme().notation()));
            pace.played();
        } catch (IllegalMoveException refused) {
            boolean unread = List.of(Violation.MALFORMED, Violation.GAME_OVER)
                    .contains(refused.violation().rule());
            Optional<String> guess = meant.filter(word -> unread).map(word -> "\nDid you mean '" + word + "'?");
            commentary.refuse(typed, refused.violation(), guess.orElse(""));
        }
    }

    private void variation(String which) {
        if (which.isEmpty()) {
            review.listVariations();
        } else {
            then(() -> review.enterVariation(which), pace::looked);
        }
    }

    private void comment(String text) {
        if (!text.isEmpty()) {
            then(() -> review.writeComment(text), scribe::keep);
        }
        review.readComment();
    }

    private void board() {
        commentary.show();
        commentary.voice().say("Position: " + PositionText.write(table.current()));
    }

    private void save(Path file) {
        scribe.saveAs(file);
        commentary.voice().say("Saved to " + file);
    }

    /** Even rules that throw at every line must let the players save and quit. */
    private boolean namesMove(String text) {
        try {
            table.current().read(text, commentary.theme().notation());
            return true;
        } catch (RuntimeException noMove) {
            return false;
        }
    }

    /** The human who is typing. */
    private int typist() {
        int seat = table.current().seatToMove();
        return table.current().awaitsAgreement() || !seats.isHuman(seat)
                ? agreement.awaited().orElse(seat)
                : seat;
    }

    private static void then(Runnable change, Runnable consequence) {
        change.run();
        consequence.run();
    }
}
