package dev.plyboard.cli.play;

import dev.plyboard.api.BadInputException;
import dev.plyboard.api.Board;
import dev.plyboard.api.Move;
import dev.plyboard.cli.console.Exit;
import dev.plyboard.cli.console.Style;
import dev.plyboard.cli.prompt.Prompt;
import dev.plyboard.cli.prompt.Question;
import dev.plyboard.engine.text.PlainText;
import dev.plyboard.engine.tree.BrokenRulesException;
import dev.plyboard.engine.tree.Table;
import java.util.Optional;
import java.util.stream.Collectors;

/** The dialogue of one game: whose turn it is, and what they are asked. */
final class Sitting<B extends Board, M extends Move> {
    private final Table<B, M> table;
    private final Commentary<B, M> commentary;
    private final Voice voice;
    private final Seats<B, M> seats;
    private final Clocks clocks;
    private final Scribe<B, M> scribe;
    private final Turns<B, M> turns;
    private final Agreement<B, M> agreement;
    private final Pace pace;
    private final Answers<B, M> answers;
    private boolean leaving;

    Sitting(
            Commentary<B, M> commentary,
            Arrangement arrangement,
            Seats<B, M> seats,
            Clocks clocks,
            Scribe<B, M> scribe) {
        this.commentary = commentary;
        this.seats = seats;
        this.clocks = clocks;
        this.scribe = scribe;
        table = commentary.table();
        voice = commentary.voice();
        turns = new Turns<>(table, commentary, clocks);
        agreement = new Agreement<>(table, seats, commentary, voice);
        pace = new Pace(commentary, arrangement, clocks, scribe);
        answers = new Answers<>(turns, agreement, seats, scribe, pace);
    }

    /** Plays until somebody quits or the input ends, or to the end if only programs play. Gives the exit code. */
    int run(Prompt prompt) {
        commentary.introduce();
        commentary.show();
        clocks.start(table.current());
        while (!leaving && !(seats.humans().isEmpty() && table.isOver())) {
            if (!isProgramsTurn()) {
                prompt.ask(question()).ifPresentOrElse(typed -> survives(() -> answer(typed)), () -> leaving = true);
            } else if (!survives(this::letProgramAct)) {
                if (seats.humans().isEmpty()) {
                    return Exit.FAILED;
                }
                pace.pause();
            }
        }
        commentary.conclude();
        if (voice.isHeard() && !table.isOver() && scribe.canResume()) {
            voice.say(Style.QUIET, "The game is saved; 'plyboard play --resume' continues it.");
        }
        return Exit.DONE;
    }

    private boolean isProgramsTurn() {
        if (pace.isPaused() || table.isOver()) {
            return false;
        }
        return table.current().awaitsAgreement()
                ? seats.humans().isEmpty()
                : !seats.isHuman(table.current().seatToMove());
    }

    private void letProgramAct() {
        if (table.current().awaitsAgreement()) {
            answers.agree();
        } else {
            turns.playFor(seats.program(table.current().seatToMove()).orElseThrow());
            pace.played();
        }
    }

    private Question question() {
        int seat = table.current().seatToMove();
        boolean running = !pace.isPaused() && table.current().outcome().isEmpty();
        String text = commentary.turn() + (running ? faces(seat) : "");
        if (table.isOver()) {
            text = voice.isHeard() ? "Game over (undo, back, save, quit)" : "";
        } else if (table.current().awaitsAgreement()) {
            text = commentary.seat(agreement.awaited().orElse(seat)) + " to agree";
        } else if (!seats.isHuman(seat)) {
            text += " (or 'continue')";
        }
        return new Question(
                PlainText.line(text), answers::completions, running ? clocks.untilFlag(seat) : Optional.empty());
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

    private void answer(String typed) {
        if (!pace.isPaused() && turns.flagFalls()) {
            pace.played();
        } else if (!typed.isBlank()) {
            Line line = answers.read(typed);
            leaving = line.word().equals(Optional.of(Word.QUIT));
            answers.obey(line);
        }
    }

    /** Runs a step of the dialogue, and says whether it worked. Nothing that it throws ends the game. */
    private boolean survives(Runnable step) {
        try {
            step.run();
            return true;
        } catch (BrokenRulesException broken) {
            voice.alarm(String.valueOf(broken.getMessage()), broken);
        } catch (BadInputException mistake) {
            voice.say(Style.BAD, "Cannot do that: " + mistake.getMessage());
        } catch (RuntimeException | StackOverflowError | LinkageError | AssertionError fault) {
            BrokenRulesException broken =
                    BrokenRulesException.on(table.game(), table.current().board(), Optional.empty(), fault);
            voice.alarm(String.valueOf(broken.getMessage()), broken);
        }
        return false;
    }
}
