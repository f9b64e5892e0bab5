package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.IllegalMoveException;
import dev.plyboard.api.Move;
import dev.plyboard.api.Violation;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.Question;
import dev.plyboard.engine.player.Player;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.text.Spelling;
import dev.plyboard.engine.tree.PositionText;
import dev.plyboard.engine.tree.Table;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The dialogue of one game. Every change is put on the disk before it is shown. */
final class Sitting<B extends Board, M extends Move> {
    private final Table<B, M> table;
    private final Commentary<B, M> commentary;
    private final Voice voice;
    private final Arrangement arrangement;
    private final Seats<B, M> seats;
    private final Clocks clocks;
    private final Scribe<B, M> scribe;
    private final Turns<B, M> turns;
    private final Advice<B, M> advice;
    private final Review<B, M> review;
    private final Agreement<B, M> agreement;

    /** While the players look through the game, the programs wait and the clocks stand still. */
    private boolean paused;

    private boolean leaving;

    Sitting(
            Commentary<B, M> commentary,
            Arrangement arrangement,
            Seats<B, M> seats,
            Clocks clocks,
            Scribe<B, M> scribe) {
        this.commentary = commentary;
        this.arrangement = arrangement;
        this.seats = seats;
        this.clocks = clocks;
        this.scribe = scribe;
        table = commentary.table();
        voice = commentary.voice();
        turns = new Turns<>(table, commentary, clocks);
        advice = new Advice<>(commentary, voice);
        review = new Review<>(table, commentary, voice);
        agreement = new Agreement<>(table, seats, commentary, voice);
    }

    /** Plays until somebody quits or the input ends, or to the end if only programs play. Gives the exit code. */
    int run(Prompt prompt) {
        commentary.introduce();
        commentary.show();
        clocks.start(table.current());
        while (!leaving && !(seats.humans().isEmpty() && table.isOver())) {
            if (isProgramsTurn()) {
                paused = !guarded("while a program chose its move", this::letProgramAct);
                if (paused && seats.humans().isEmpty()) {
                    return Exit.FAILED;
                }
            } else {
                prompt.ask(question()).ifPresentOrElse(this::answer, () -> leaving = true);
            }
        }
        commentary.conclude();
        if (voice.isHeard() && !table.isOver() && scribe.canResume()) {
            voice.say(Style.QUIET, "The game is saved; 'plyboard play --resume' continues it.");
        }
        return Exit.DONE;
    }

    private boolean isProgramsTurn() {
        if (paused || table.isOver()) {
            return false;
        }
        return isCounting()
                ? seats.humans().isEmpty()
                : !seats.isHuman(table.current().seatToMove());
    }

    private void letProgramAct() {
        Optional<Player<B, M>> program = seats.program(table.current().seatToMove());
        if (isCounting()) {
            agree();
        } else if (program.isPresent()) {
            turns.playFor(program.get());
            played();
        }
    }

    private Question question() {
        int seat = table.current().seatToMove();
        boolean running = !paused && table.current().outcome().isEmpty();
        String text = commentary.turn() + (running ? faces(seat) : "");
        if (table.isOver()) {
            text = voice.isHeard() ? "Game over (undo, back, save, quit)" : "";
        } else if (isCounting()) {
            text = commentary.seat(agreement.awaited().orElse(seat)) + " to agree";
        } else if (!seats.isHuman(seat)) {
            text += " (or 'continue')";
        }
        Optional<Long> limit = clocks.untilFlag(seat).filter(millis -> running);
        return new Question(
                PlainText.line(text),
                this::completions,
                limit.map(millis -> OptionalLong.of(millis + 1)).orElse(OptionalLong.empty()));
    }

    /** " [4:58 | White 5:00]": the mover's time, then the others'. */
    private String faces(int mover) {
        String others = seats.all().stream()
                .filter(seat -> seat != mover)
                .flatMap(seat ->
                        clocks.of(seat).map(clock -> " | " + commentary.seat(seat) + " " + clock.face()).stream())
                .collect(Collectors.joining());
        return clocks.face(mover).map(face -> " [" + face + others + "]").orElse("");
    }

    private List<String> completions() {
        return Stream.concat(advice.legalMoves().stream(), Word.spellings().stream())
                .toList();
    }

    private void answer(String typed) {
        guarded("on '" + PlainText.excerpt(typed.strip()) + "'", () -> {
            if (!paused && turns.flagFalls()) {
                played();
            } else if (!typed.isBlank()) {
                Line line = Line.of(typed, this::namesMove);
                line.word().ifPresentOrElse(word -> obey(word, line.rest()), () -> move(line.rest()));
            }
        });
    }

    private void obey(Word word, String rest) {
        switch (word) {
            case MOVES -> advice.listMoves();
            case HINT -> advice.hint(seats.adviser());
            case WHY -> advice.why(rest);
            case HELP -> advice.help();
            case HISTORY -> review.listHistory();
            case UNDO -> takeBack(() -> review.undo(seats::isHuman));
            case REDO -> takeBack(() -> review.redo(seats::isHuman));
            case BACK -> look(() -> review.step(rest, -1));
            case NEXT -> look(() -> review.step(rest, 1));
            case GOTO -> look(() -> review.goTo(rest));
            case VARIATION -> variation(rest);
            case COMMENT -> comment(rest);
            case CONTINUE -> carryOn();
            case TOGGLE -> toggle(rest);
            case AGREE -> agree();
            case RESUME -> {
                agreement.resume();
                played();
            }
            case RESIGN -> {
                turns.resign(typist());
                played();
            }
            case BOARD -> {
                commentary.show();
                voice.say("Position: " + PositionText.write(table.current()));
            }
            case SAVE -> {
                scribe.saveAs(TypedPath.of(rest));
                voice.say("Saved to " + TypedPath.of(rest));
            }
            case QUIT -> leaving = true;
        }
    }

    private void move(String typed) {
        Optional<String> meant = Spelling.nearest(typed.split("\\s")[0], Word.spellings());
        String guess = meant.map(word -> "\nDid you mean '" + word + "'?").orElse("");
        if (isCounting() && meant.isEmpty()) {
            toggle(typed);
            return;
        }
        try {
            turns.play(table.current().read(typed, commentary.theme().notation()));
            played();
        } catch (IllegalMoveException refused) {
            boolean understood = !List.of(Violation.MALFORMED, Violation.GAME_OVER)
                    .contains(refused.violation().rule());
            commentary.refuse(typed, refused.violation(), understood ? "" : guess);
        }
    }

    private void toggle(String cells) {
        agreement.toggle(cells);
        commentary.show();
    }

    private void agree() {
        agreement.agree();
        if (table.isOver()) {
            played();
        }
    }

    private void variation(String which) {
        if (which.isEmpty()) {
            review.listVariations();
        } else {
            look(() -> review.enterVariation(which));
        }
    }

    private void comment(String text) {
        if (!text.isEmpty()) {
            review.writeComment(text);
            scribe.keep();
        }
        review.readComment();
    }

    private void carryOn() {
        if (paused) {
            paused = false;
            clocks.start(table.current());
        }
    }

    /** The game has gone on. */
    private void played() {
        arrive(false, false, scribe::keep);
    }

    private void takeBack(Runnable steps) {
        steps.run();
        arrive(false, !table.current().children().isEmpty(), scribe::keepPlace);
    }

    private void look(Runnable steps) {
        steps.run();
        arrive(!table.current().children().isEmpty(), false, scribe::keepPlace);
    }

    private void arrive(boolean pause, boolean undone, Runnable keeping) {
        paused = pause;
        arrangement.setUndone(undone);
        clocks.start(table.current());
        keeping.run();
        commentary.show();
    }

    /** Runs a step of the dialogue, and says whether it worked. Nothing that it throws ends the game. */
    private boolean guarded(String occasion, Runnable step) {
        try {
            step.run();
            return true;
        } catch (BadInputException mistake) {
            String message = String.valueOf(mistake.getMessage());
            voice.say(Style.BAD, "Cannot do that: " + message);
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError fault) {
            voice.alarm(PluginFault.describe(table.current(), occasion, fault), fault);
        }
        return false;
    }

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
        return isCounting() || !seats.isHuman(seat) ? agreement.awaited().orElse(seat) : seat;
    }

    private boolean isCounting() {
        return table.current().awaitsAgreement();
    }
}
